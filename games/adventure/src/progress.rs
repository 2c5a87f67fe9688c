//! What a save holds, beside what the world remembers by itself.

use lapwing::prelude::*;

/// What the player has achieved.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    /// In half hearts.
    pub health: i32,
    /// What the hero carries and has done, by the names that the dialogue uses: `coins`, `sword`, `key`...
    #[serde(flatten)]
    pub flags: Flags,
}

impl Default for Progress {
    fn default() -> Self {
        let mut flags = Flags::default();
        flags.set("coins", 0);
        Self { health: 6, flags }
    }
}

/// This is how dialogue and cut-scenes find the flags.
impl AsMut<Flags> for Progress {
    fn as_mut(&mut self) -> &mut Flags {
        &mut self.flags
    }
}

impl Progress {
    /// The most health that the hero can have.
    pub fn full_health(&self) -> i32 {
        if self.flags.has("locket") { 8 } else { 6 }
    }

    pub(crate) fn heal(&mut self, half_hearts: i32) {
        self.health = self.health.saturating_add(half_hearts).min(self.full_health());
    }

    /// The dialogue's entry for what to do next.
    pub(crate) fn goal(&self) -> &'static str {
        let has = |flag| self.flags.has(flag);
        match () {
            _ if has("rung") => "goal_none",
            _ if has("bell") => "goal_home",
            _ if !has("sword") => "goal_sword",
            _ if has("fed_odo") && has("lantern") => "goal_mine",
            _ if has("fed_odo") => "goal_lantern",
            _ if has("pie") => "goal_pie",
            _ if self.flags.get("berries") >= 3 => "goal_bake",
            _ if has("met_odo") => "goal_berries",
            _ => "goal_odo",
        }
    }
}
