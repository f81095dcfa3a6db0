//! What the symbols of a maze mean.

use super::error::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Exit,
}

/// The role of each ASCII symbol, worked out when compiling: a large maze asks millions of times.
const ASCII_ROLES: [Option<Role>; 128] = {
    let (mut roles, mut code) = ([None; 128], 0);
    while code < roles.len() {
        roles[code] = Role::work_out(code as u8 as char);
        code += 1;
    }
    roles
};

impl Role {
    #[inline]
    pub fn of(symbol: char) -> Option<Self> {
        ASCII_ROLES.get(symbol as usize).copied().unwrap_or_else(|| Self::work_out(symbol))
    }

    const fn work_out(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            '1' | '#' | '%' | '*' | 'X' | '█' | '▓' | '■' | '⬛' => Some(Self::Wall),
            '0' | '.' | ' ' | 'O' | '·' | '░' | '□' | '⬜' => Some(Self::Floor),
            '2' | 'S' | 'A' | 'P' => Some(Self::Start),
            '3' | 'E' | 'B' | 'F' | 'G' | 'T' => Some(Self::Exit),
            _ => None,
        }
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::Exit)
    }
}

/// The symbol that one maze uses for each role.
///
/// A second symbol for a role usually means something else, such as `*` for a path between `#`
/// walls, so it is refused.
#[derive(Debug, Default)]
pub struct Legend {
    wall: Option<char>,
    floor: Option<char>,
    start: Option<char>,
    exit: Option<char>,
}

impl Legend {
    /// Whether a symbol is the wall or the floor, if it has been learnt as either.
    #[inline]
    pub fn is_wall(&self, symbol: char) -> Option<bool> {
        let is_wall = self.wall == Some(symbol);
        (is_wall != (self.floor == Some(symbol))).then_some(is_wall)
    }

    /// The wall and the floor, if both are single bytes that need no more learning.
    pub fn plain_bytes(&self) -> Option<(u8, u8)> {
        let byte = |symbol: char| symbol.is_ascii().then_some(symbol as u8);
        let floor = self.floor.or((!self.has_digits()).then_some(' '));
        byte(self.wall?).zip(byte(floor?))
    }

    pub fn learn(&mut self, symbol: char) -> Result<Role, Cause> {
        let role = Role::of(symbol).ok_or_else(|| Cause::Unknown(symbol.into()))?;
        let (known, name) = match role {
            Role::Wall => (&mut self.wall, "a wall"),
            // Between digits a space is a separator in the wrong place.
            Role::Floor if symbol == ' ' && self.has_digits() => {
                return Err(Cause::Unknown(symbol.into()));
            }
            // Pac-Man's capsules lie among its dots.
            Role::Floor if symbol == ' ' || (symbol, self.wall) == ('o', Some('%')) => {
                return Ok(role);
            }
            Role::Floor => (&mut self.floor, "floor"),
            Role::Start => {
                self.start = Some(symbol);
                return Ok(role);
            }
            Role::Exit => (&mut self.exit, "an exit"),
        };
        match *known.get_or_insert(symbol) {
            first if first.eq_ignore_ascii_case(&symbol) => Ok(role),
            first => Err(Cause::SecondSymbol { role: name, first, found: symbol }),
        }
    }

    /// Whether the maze is written in 0 and 1, which some authors use the other way round.
    pub fn has_digits(&self) -> bool {
        matches!((self.wall, self.floor), (Some('1'), None | Some('0')) | (None, Some('0')))
    }

    /// Whether the floor is written with something other than spaces.
    pub fn has_visible_floor(&self) -> bool {
        self.floor.is_some()
    }

    /// In a Pac-Man layout `G` is a ghost, and the exit is a dot.
    pub fn is_pacman(&self) -> bool {
        self.wall == Some('%')
            && matches!(self.start, Some('P' | 'p'))
            && matches!(self.exit, None | Some('G' | 'g'))
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::read::checks::{check, refuses};

    #[test]
    fn grids_use_many_symbols() {
        for text in [
            "##S#\n#..E",
            "%%a%\n%  b",
            "**s*\n*..t",
            "XXAX\nXOOB",
            "██S█\n█  G",
            "＃＃Ｓ＃\n＃\u{3000}\u{3000}Ｅ",
        ] {
            check(text, "##S#/#..E");
        }
    }

    #[test]
    fn a_second_symbol_for_one_role_is_refused() {
        refuses("#S*#\n#..E", "line 1, column 3: '*' is a second symbol for a wall, after '#'");
        refuses("#SF#\n#..E", "line 2, column 4: 'E' is a second symbol for an exit, after 'F'");
    }
}
