//! The fields that say where the Internet tab gets its servers.

use barchan_headless::net::Address;
use egui::{Button, TextEdit, Ui};

use crate::{t, ui::widgets};

pub enum Change {
    Favourite(Address),
    List(String),
}

pub struct Fields {
    favourite: String,
    url: String,
}

impl Fields {
    pub fn new(url: &str) -> Self {
        Self { favourite: String::new(), url: url.to_owned() }
    }

    /// Gives what the player has changed, or why what they typed is no address.
    pub fn show(&mut self, ui: &mut Ui, loaded_url: &str) -> Option<Result<Change, String>> {
        let entry =
            |ui: &mut Ui, text: &mut String, [name, hint, button]: [String; 3], may_be_empty: bool| {
                let is_usable = may_be_empty || !text.trim().is_empty();
                let field =
                    TextEdit::singleline(text).hint_text(hint).desired_width(ui.available_width() - 130.0);
                let field = ui.add(field.margin(6)).accessible_name(name);
                let is_clicked =
                    ui.add_enabled(is_usable, Button::new(button).min_size([108.0, 28.0].into())).clicked();
                is_clicked || (is_usable && widgets::is_entered(ui, &field))
            };
        let (is_added, is_loaded) = ui.columns_const(|[left, right]| {
            let favourite = [t!("net-favourite-address"), t!("net-favourite-hint"), t!("net-add-favourite")];
            let url = [t!("net-list-url"), t!("net-list-hint"), t!("net-load-list")];
            (
                left.horizontal(|ui| entry(ui, &mut self.favourite, favourite, false)).inner,
                right.horizontal(|ui| entry(ui, &mut self.url, url, !loaded_url.is_empty())).inner,
            )
        });
        if is_added {
            return Some(self.favourite.parse().map(Change::Favourite).inspect(|_| self.favourite.clear()));
        }
        is_loaded.then(|| Ok(Change::List(self.url.trim().to_owned())))
    }
}
