use enki::EnkiRide;
use sim_base::Outcome;
use sim_base::bot::{Bot, Controls, PATIENCE, Skill};
use sim_enki::{Phase, Pilot};
use sound::Cue;
use stage::LevelId::Number;
use stage::{Campaign, LevelFile, Opening, Scene, Shelf, Sounds};
use testkit::{assert_golden, picture_after};

#[test]
fn an_idle_title_leads_to_the_story() {
    let mut campaign = Campaign::<EnkiRide>::new(Shelf::load().unwrap(), Opening::Title, 1);
    assert_golden!("story", picture_after(&mut campaign, 1240));
}

#[test]
fn a_body_rides_all_thirteen_levels_without_a_stop_or_a_break_in_the_music() {
    let first = Opening::Level(LevelFile::built_in(Number(1)).unwrap());
    let mut campaign = Campaign::<EnkiRide>::new(Shelf::load().unwrap(), first, 1);
    let (mut bot, mut sounds) = (
        Bot::<Pilot>::new(Skill::Expert, Controls::Body, 1),
        Sounds::default(),
    );
    for _ in 0..PATIENCE {
        let round = campaign.round().expect("no screen between levels");
        assert!(
            round.level() == Number(1)
                || matches!(round.game().phase(), Phase::Riding | Phase::Won)
        );
        let input = bot.input(round.game());
        campaign.step(&input, &mut sounds);
        assert!(!sounds.drain().any(|cue| matches!(cue, Cue::Silence)));
        if let Some(end) = campaign
            .standing()
            .filter(|end| end.outcome != Outcome::Running)
        {
            return assert_eq!((end.level, end.outcome), (Number(13), Outcome::Won));
        }
    }
    panic!("the ride never ended");
}
