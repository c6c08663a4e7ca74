//! What several directives have in common. Nothing here imports a directive.

pub(super) mod alphabets;
pub(super) mod asked;
pub(super) mod cards;
pub(super) mod cell_options;
pub(super) mod cell_output;
pub(super) mod cells;
pub(super) mod choices;
pub(super) mod codes;
pub(super) mod damage;
pub(super) mod deal;
pub(super) mod hamming;
pub(super) mod hands;
pub(super) mod items;
pub(super) mod paper;
pub(super) mod parts;
pub(super) mod polynomials;
pub(super) mod practice;
pub(super) mod programs;
pub(super) mod reveal;
pub(super) mod rows;
pub(super) mod schemes;
pub(super) mod trial;
