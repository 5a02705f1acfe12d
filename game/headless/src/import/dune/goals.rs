//! A map's win flags, quotas and time-out, as an ending or as a mission's triggers.

use barchan_shared::{
    content::{
        Value,
        map::{
            Map, Seat,
            mission::{Action, Comparison, Condition, Filter, Mission, Trigger},
        },
    },
    games::strategy::setting,
};

use super::{
    super::{ini::Section, notes::Notes},
    objects::Seated,
};

const ENEMY_RAZED: u32 = 1;
const PLAYER_RAZED: u32 = 2;
const QUOTA: u32 = 4;
const TIME_OUT: u32 = 8;

pub struct Goals {
    /// What ends the game.
    ends: u32,
    /// Which of those endings the player wins by.
    wins: u32,
    minutes: u32,
}

impl Goals {
    pub fn take(mut basic: Option<&mut Section<'_>>, notes: &mut Notes) -> Self {
        let mut number = |key: &str, default: u32| {
            let Some(entry) = basic.as_mut().and_then(|basic| basic.take(key)) else { return (default, 0) };
            let parsed = entry.value.parse::<u16>().map(u32::from);
            let fall_back = |_| {
                notes.changed(entry.line, format!("a {key} that is not a number became {default}"));
                default
            };
            (parsed.unwrap_or_else(fall_back), entry.line)
        };
        let (ends, _) = number("winflags", ENEMY_RAZED | PLAYER_RAZED);
        let ((wins, line), (minutes, _)) = (number("loseflags", ENEMY_RAZED), number("timeout", 0));
        if ends & ENEMY_RAZED & !wins != 0 || ends & wins & PLAYER_RAZED != 0 {
            notes.changed(line, "whatever LoseFlags says, the side that loses its base loses");
        }
        Self { ends, wins, minutes }
    }

    /// A map that `is_scenario` is a mission for one player whatever its goals. Any other stays a
    /// skirmish where one of the game's own endings will do.
    pub fn apply(&self, map: &mut Map, seated: &[Seated], is_scenario: bool, mission: &mut Mission) {
        let Some(first) = seated.first() else { return };
        let has = |flag: u32| self.ends & flag != 0;
        let has_quota = has(QUOTA) && seated.iter().any(|seat| seat.quota > 0);
        let has_time_out = has(TIME_OUT) && self.minutes > 0;
        let is_race = self.wins & QUOTA != 0 && seated.iter().all(|seat| seat.quota == first.quota);
        if !is_scenario && has(ENEMY_RAZED) && !has_time_out && (is_race || !has_quota) {
            if has_quota {
                let [_, _, quota, _] = setting::ENDINGS;
                map.settings.set(setting::ENDING, Value::Choice(quota.into()));
                map.settings.set(setting::SPICE_QUOTA, Value::Number(first.quota));
            }
            return;
        }

        let person = Seat(seated.iter().position(|seat| seat.is_human).unwrap_or(0) as u8);
        let mut story = Story { person, mission, objectives: Vec::new() };
        if has(ENEMY_RAZED) {
            story.set("conquest", "Destroy the enemy's base.".to_owned());
        } else if has(PLAYER_RAZED) {
            story.set("base", "Keep your base standing.".to_owned());
            let none = |kind: &str| Condition::Owns {
                what: Filter { kind: Some(kind.into()), ..Filter::of(person) },
                count: Comparison::AtMost(0),
            };
            let is_base = |kind: &str| kind == "headquarters" || kind == "base_crawler";
            let has_base = map.objects().any(|it| it.seat == Some(person) && is_base(&it.kind));
            let gone = vec![none("buildings"), none(if has_base { "base_crawler" } else { "units" })];
            story.end("base", Condition::And(gone), false);
        }
        for (seat, seated) in Seat::all(seated.len()).zip(seated).filter(|(_, it)| has_quota && it.quota > 0)
        {
            let (met, wins) = (
                Condition::Earned { seat, amount: Comparison::AtLeast(seated.quota) },
                self.wins & QUOTA != 0,
            );
            if seat == person {
                let verb = if wins { "Harvest" } else { "Do not harvest" };
                story.set("quota", format!("{verb} {} credits' worth of spice.", seated.quota));
                story.end("quota", met, wins);
            } else {
                let ending = if wins { Action::Win(seat) } else { Action::Lose(seat) };
                story.mission.triggers.push(Trigger::new(
                    format!("{} quota", seated.owner),
                    met,
                    vec![ending],
                ));
            }
        }
        if has_time_out {
            let wins = self.wins & TIME_OUT != 0;
            let words = if wins { "Hold out for" } else { "Finish within" };
            story.set("time", format!("{words} {} minutes.", self.minutes));
            story.end("time", Condition::Time(self.minutes * 60), wins);
        }
        let objectives = story.objectives;
        mission.triggers.insert(0, Trigger::new("start", Condition::Time(0), objectives));
        (mission.people, mission.ends_by_triggers) = ([person].into(), !has(ENEMY_RAZED));
    }
}

/// The goals of the one player, as they are put together.
struct Story<'a> {
    person: Seat,
    mission: &'a mut Mission,
    objectives: Vec<Action>,
}

impl Story<'_> {
    fn set(&mut self, name: &str, text: String) {
        let briefing = &mut self.mission.briefing;
        *briefing = format!("{briefing}\n{text}").trim_start().to_owned();
        self.objectives.push(Action::Objective { name: name.into(), to: Some(self.person), text });
    }

    fn end(&mut self, objective: &str, when: Condition, wins: bool) {
        let then = match wins {
            true => vec![Action::ObjectiveDone(objective.into()), Action::Win(self.person)],
            false => vec![Action::ObjectiveFailed(objective.into()), Action::Lose(self.person)],
        };
        self.mission.triggers.push(Trigger::new(objective, when, then));
    }
}
