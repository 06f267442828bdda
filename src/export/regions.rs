//! The areas' weather as a table.
