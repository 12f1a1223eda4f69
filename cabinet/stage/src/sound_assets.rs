//! Builds a game's effects and music in from its `assets/sound`, to be parsed on first use.

/// The parsed contents of one file.
#[macro_export]
macro_rules! sound_asset {
    ($kind:ty, $file:expr, $parse:expr) => {{
        const TEXT: &str =
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sound/", $file));
        static ASSET: std::sync::LazyLock<$kind> = std::sync::LazyLock::new(|| {
            $parse(TEXT).unwrap_or_else(|error: sound::ParseError| panic!("{}: {error}", $file))
        });
        std::sync::LazyLock::force(&ASSET)
    }};
}

/// Declares `Sfx`, with a variant for each `effects/NAME.sfx`.
#[macro_export]
macro_rules! effects {
    ($($(#[$doc:meta])* $name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sfx {
            $($(#[$doc])* $name,)*
        }

        impl Sfx {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn preload() {
                for sfx in Self::ALL {
                    sfx.effect();
                }
            }

            pub fn effect(self) -> &'static sound::Effect {
                use sound::Effect;
                match self {
                    $(Self::$name => {
                        $crate::sound_asset!(Effect, concat!("effects/", $file, ".sfx"), Effect::parse)
                    })*
                }
            }
        }
    };
}

/// Declares `Music`, with a variant for each `NAME.tune`, and `preload`. Use it beside [`effects`].
#[macro_export]
macro_rules! tunes {
    ($($(#[$doc:meta])* $name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Music {
            $($(#[$doc])* $name,)*
        }

        impl Music {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn tune(self) -> &'static sound::Tune {
                use sound::{Band, ParseError, Tune};
                fn parse(text: &str) -> Result<Tune, ParseError> {
                    Tune::parse(text, $crate::sound_asset!(Band, "band.txt", Band::parse))
                }
                match self {
                    $(Self::$name => $crate::sound_asset!(Tune, concat!($file, ".tune"), parse),)*
                }
            }
        }

        /// Prepares every sound now, so that none is parsed in the middle of play.
        pub fn preload() {
            Sfx::preload();
            for music in Music::ALL {
                music.tune();
            }
        }
    };
}
