//! Random work with every tool, through the same calls that the window makes.

use barchan_shared::{content::map::Map, math::Cell};
use egui::{Context, Modifiers};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    tools::{Erased, Figure},
    *,
};

/// What to do, two cells to do it between, and a number that settles the rest.
type Step = (u8, (i32, i32), (i32, i32), usize);

fn workspace(game: Game, size: Size, slices: i32) -> Workspace {
    let schema = Content::built_in().schema(game).unwrap();
    let map = Map::sliced(game.name(), size, slices, &schema.terrains[0].terrain).unwrap();
    let mut workspace = Workspace::new(
        DocumentId::default(),
        Document::fresh(map),
        Content::built_in(),
        Vec::new(),
        Path::new(""),
    )
    .unwrap();
    workspace.settle();
    workspace
}

fn take(workspace: &mut Workspace, ctx: &Context, (what, from, to, pick): Step) {
    let [from, to] = [from, to].map(|cell| workspace.document.map().stacked(cell.into(), workspace.slice));
    let (tools, schema) = (&mut workspace.tools, &workspace.schema);
    let commands: Vec<Command> = Command::all().collect();
    match what {
        0..=5 => {
            match what {
                0 => tools.choose_terrain(schema.terrains[pick % schema.terrains.len()].terrain.clone()),
                1 => tools.choose_kind(schema.kinds[pick % schema.kinds.len()].clone()),
                2 => tools.tool = Tool::Seat,
                _ => tools.tool = Tool::KEYED[pick % Tool::KEYED.len()].0,
            }
            tools.figure = [Figure::Rectangle, Figure::Ellipse, Figure::Line][pick / 7 % 3];
            tools.erased = [Erased::Objects, Erased::Terrain, Erased::Both][pick / 11 % 3];
            (tools.is_hollow, tools.is_shift_down) = (pick % 2 == 0, pick % 5 == 0);
            workspace.press(from.centre().into(), Modifiers::NONE);
            workspace.drag(to.centre().into());
            workspace.release();
        }
        6 => {
            workspace.press_secondary(from.centre().into());
            workspace.drag(to.centre().into());
            workspace.release();
            workspace.press(to.centre().into(), Modifiers::NONE);
            workspace.release();
        }
        7 => {
            let (old, new) = (workspace.bounds().size(), Size::new(8 + pick as i32 % 9, 8 + pick as i32 % 7));
            workspace.resize(Resizing::anchored(
                old,
                new,
                Cell::new(pick as i32 % 3, 1),
                1 + pick as i32 % workspace.document.map().slices(),
            ));
        }
        _ => {
            let command = if what == 8 {
                Command::Mirror(Symmetry::ALL[pick % 6])
            } else {
                commands[pick % commands.len()]
            };
            if workspace.can_run(command) {
                workspace.run(ctx, command);
            }
        }
    }
    workspace.settle();
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]
    #[test]
    fn undoing_all_restores_the_bytes_and_redoing_all_the_result(
        (game, slices) in prop::sample::select(vec![(Game::Strategy, 1), (Game::Strategy, 1), (Game::Snake, 1), (Game::Gomoku, 3)]),
        steps in prop::collection::vec((0_u8..12, (-2..16, -2..16), (-2..16, -2..16), 0_usize..1000), 1..60),
    ) {
        let (ctx, mut workspace) = (Context::default(), workspace(game, Size::new(14, 14), slices));
        let before = workspace.document.map().to_ron();
        steps.into_iter().for_each(|step| take(&mut workspace, &ctx, step));
        let repeat = |workspace: &mut Workspace, command| {
            while workspace.can_run(command) {
                workspace.run(&ctx, command);
            }
            workspace.document.map().to_ron()
        };
        let after = repeat(&mut workspace, Command::Redo);
        prop_assert_eq!(&Map::from_ron(&after).unwrap(), workspace.document.map());
        prop_assert_eq!(repeat(&mut workspace, Command::Undo), before);
        prop_assert_eq!(repeat(&mut workspace, Command::Redo), after);
    }
}
