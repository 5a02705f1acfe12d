//! Rows and fields that the pages' forms share.

use std::ops::RangeInclusive;

use barchan::{t, text, ui::widgets};
use egui::{Align, ComboBox, DragValue, Label, Layout, Response, TextEdit, Ui, emath::Numeric, vec2};

const LABEL_WIDTH: f32 = 122.0;
/// A longer list of names gets a field to search it.
const LONGEST_PLAIN_LIST: usize = 16;

/// A label, with `about` under the pointer, and whatever `add` puts beside it.
pub fn row<T>(ui: &mut Ui, label: &str, about: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            let response = ui.add(Label::new(label).wrap());
            if !about.is_empty() {
                response.on_hover_text(about);
            }
        });
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.horizontal_wrapped(add).inner).inner
    });
    row.inner
}

/// A row whose label and explanation are the message `form-NAME`. `add` is given the label.
pub fn field<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui, &str) -> T) -> T {
    let label = text::name_of("form", name);
    row(ui, &label, &text::about("form", name).unwrap_or_default(), |ui| add(ui, &label))
}

/// A value from a file that is outside `range` stays as it is until it is changed.
pub fn number<T: Numeric>(
    ui: &mut Ui,
    value: &mut T,
    range: RangeInclusive<T>,
    suffix: &str,
    name: &str,
) -> Response {
    let speed = (value.to_f64().abs() / 200.0).max(if T::INTEGRAL { 0.2 } else { 0.02 });
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed).suffix(suffix);
    let field = field.min_decimals(0).max_decimals(if T::INTEGRAL { 0 } else { 3 });
    let response = ui.add(field.update_while_editing(false)).accessible_name(name);
    // Enter ends the number, and must not also press a dialog's button.
    widgets::is_entered(ui, &response);
    response
}

/// The least and the most. Either pushes the other along.
pub fn span<T: Numeric>(
    ui: &mut Ui,
    (least, most): &mut (T, T),
    range: RangeInclusive<T>,
    suffix: &str,
    name: &str,
) {
    if number(ui, least, range.clone(), suffix, &t!("span-from", name = name)).changed() && *most < *least {
        *most = *least;
    }
    ui.label("–");
    if number(ui, most, range, suffix, &t!("span-to", name = name)).changed() && *most < *least {
        *least = *most;
    }
}

/// Picks one of a few values, each of which `label` names.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    all: &[T],
    label: impl Fn(T) -> String,
    name: &str,
) {
    let list = ComboBox::from_id_salt(name).selected_text(label(*value));
    let options = |ui: &mut Ui| all.iter().for_each(|&it| _ = ui.selectable_value(value, it, label(it)));
    list.show_ui(ui, options).response.accessible_name(name);
}

/// A list of names that shows `current`, and gives the one that is picked. `None` among them is no name.
pub fn pick(
    ui: &mut Ui,
    current: &str,
    name: &str,
    all: impl FnOnce() -> Vec<Option<String>>,
) -> Option<Option<String>> {
    let (id, mut picked) = (ui.make_persistent_id(name).with("search"), None);
    let list = ComboBox::from_id_salt(name).width(0.0).selected_text(current);
    let shown = list.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let (all, mut words) = (all(), ui.data(|data| data.get_temp::<String>(id)).unwrap_or_default());
        if all.len() > LONGEST_PLAIN_LIST {
            let field = TextEdit::singleline(&mut words).hint_text(t!("search")).desired_width(170.0);
            ui.add(field).accessible_name(t!("search-list")).request_focus();
        }
        let passes =
            |it: &Option<String>| it.as_deref().unwrap_or_default().contains(&words.trim().to_lowercase());
        for option in all.into_iter().filter(passes) {
            let label = option.clone().unwrap_or_else(|| t!("none"));
            if ui.selectable_label(label == current, label).clicked() {
                picked = Some(option);
                ui.close();
            }
        }
        ui.data_mut(|data| data.insert_temp(id, words));
    });
    if shown.inner.is_none() {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    shown.response.accessible_name(name);
    picked
}

pub fn remove_button(ui: &mut Ui, what: &str) -> bool {
    let name = t!("remove-named", name = what);
    ui.small_button("×").accessible_name(&name).on_hover_text(&name).clicked()
}
