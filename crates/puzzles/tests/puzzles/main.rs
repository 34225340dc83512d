mod choice;
mod pinned;
mod promises;
mod ratings;
