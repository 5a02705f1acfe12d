//! Missions: each condition and action, limits on supply, the checks, and triggers made at random.

mod actions;
mod checks;
mod conditions;
mod supply;
mod wild;

use super::*;
use crate::content::map::mission::Mission;

impl Field {
    /// Two bases far apart, with the regions `west`, `middle` and `east` between them.
    fn stage() -> Self {
        Self::rock(48, 16).with(US, "headquarters", [(1, 1)]).with(THEM, "headquarters", [(45, 1)])
    }

    fn named(mut self, seat: impl Into<Option<Seat>>, kind: &str, name: &str, cell: (i32, i32)) -> Self {
        let object = Object { name: Some(name.into()), ..Object::new(kind, cell.into(), seat.into()) };
        self.0.add_object(object).unwrap();
        self
    }

    fn triggers(mut self, triggers: &str) -> Self {
        let regions = r#"[(name: "west", at: (4, 10), size: (4, 4)), (name: "middle", at: (22, 10), size: (4, 4)),
            (name: "east", at: (42, 0), size: (6, 6))]"#;
        let mission = Mission::from_ron(&format!("(regions: {regions}, triggers: [{triggers}])"));
        self.0.set_mission(mission.unwrap()).unwrap();
        self
    }

    /// One trigger that does nothing.
    fn watching(self, condition: &str) -> Self {
        self.triggers(&format!("(name: \"it\", when: {condition}, then: [])"))
    }

    /// One trigger that fires after a second.
    fn doing(self, actions: &str) -> Self {
        self.triggers(&format!("(name: \"it\", when: Time(1), then: [{actions}])"))
    }

    fn without_conquest(mut self) -> Self {
        self.0.edit_mission(|mission| mission.ends_by_triggers = true).unwrap();
        self
    }
}

impl Story {
    fn script(&self) -> &Script {
        self.runner.game().script().unwrap()
    }

    fn firings(&self, name: &str) -> u32 {
        self.script().triggers().find(|(trigger, _)| trigger.name.as_str() == name).unwrap().1.firings
    }

    fn has_fired(&self) -> bool {
        self.firings("it") > 0
    }

    /// Plays with a normal bot in our seat.
    fn leave_to_bot(&mut self, seconds: u32) {
        let mut bot = self.runner.game().new_bot(BotLevel::Normal, US, 1);
        for _ in 0..seconds * TICKS_PER_SECOND {
            let mut orders = Vec::new();
            self.runner.game().think(&mut bot, &mut orders);
            self.act(&orders.into_iter().map(|order| (US, Action::Order(order))).collect::<Vec<_>>());
        }
    }
}
