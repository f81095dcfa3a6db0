//! One meaning, one colour, in every pane.
//!
//! Colours are indices from 16 up, which every terminal draws alike, and a foreground is never set
//! without its background. Tests hold them to a contrast of 4.5:1, and apart under colour blindness.

use ratatui::style::{Color, Modifier, Style};

use crate::{app::Tone, setup::Theme};

impl Tone {
    /// What stands for it where colour cannot, and beside colour where it can.
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '█',
            Self::Mixed => '░',
            Self::Water => '▒',
            Self::Layer(_) => '.',
            Self::DeadEnd => 'x',
            Self::Frontier => 'o',
            Self::Fresh => '+',
            Self::Current => '@',
            Self::Refused => '!',
            Self::Traced => '~',
            Self::Path => '*',
            _ => ' ',
        }
    }

    /// Its colour as a patch, the colour of text on that patch, and its colour as text on the page.
    fn swatch(self, theme: Theme) -> [u8; 3] {
        const BLACK: u8 = 16;
        const WHITE: u8 = 231;
        let (dark, light) = match self {
            Self::Text => ([233, 255, 255], [WHITE, BLACK, BLACK]),
            Self::Dim => ([233, 248, 248], [WHITE, 240, 240]),
            Self::Frame => ([233, 245, 245], [WHITE, 242, 242]),
            Self::Wall => ([243, BLACK, 248], [240, WHITE, 240]),
            Self::Mixed => ([238, WHITE, 248], [250, BLACK, 240]),
            Self::Floor => ([234, WHITE, 248], [255, BLACK, 240]),
            Self::Layer(depth) => {
                let shade = depth as usize % 3;
                ([[17, 19, 24][shade], WHITE, 110], [[153, 147, 117][shade], BLACK, 24])
            }
            Self::DeadEnd => ([88, WHITE, 174], [217, BLACK, 95]),
            Self::Frontier => ([33, BLACK, 75], [27, WHITE, 26]),
            Self::Fresh => ([159, BLACK, 159], [17, WHITE, 17]),
            Self::Current => ([226, BLACK, 226], [220, BLACK, 94]),
            Self::Refused => ([166, BLACK, 209], [202, BLACK, 124]),
            Self::Traced => ([183, BLACK, 183], [127, WHITE, 127]),
            Self::Path => ([48, BLACK, 48], [71, BLACK, 22]),
            Self::Water => ([32, BLACK, 39], [39, BLACK, 25]),
            Self::Cursor => ([WHITE, BLACK, WHITE], [BLACK, WHITE, BLACK]),
        };
        if theme == Theme::Light { light } else { dark }
    }

    /// A patch of this colour, with text that can be read on it.
    pub fn patch(self, theme: Theme) -> Style {
        if theme == Theme::Mono {
            return plain().add_modifier(match self {
                Self::Current | Self::Cursor | Self::Refused | Self::Fresh => {
                    Modifier::REVERSED | Modifier::BOLD
                }
                Self::Path | Self::Traced | Self::DeadEnd => Modifier::BOLD,
                _ => Modifier::empty(),
            });
        }
        let [patch, text, _] = self.swatch(theme);
        plain().fg(Color::Indexed(text)).bg(Color::Indexed(patch))
    }

    /// Text of this colour on the page.
    pub fn ink(self, theme: Theme) -> Style {
        let page = Self::Text.patch(theme);
        if theme == Theme::Mono { page } else { page.fg(Color::Indexed(self.swatch(theme)[2])) }
    }
}

/// A style that replaces, and does not add to, whatever a cell had.
fn plain() -> Style {
    Style::reset()
}
