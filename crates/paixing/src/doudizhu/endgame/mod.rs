//! Open-hand endgames (残局).
