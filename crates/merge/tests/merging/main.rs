mod cases;
mod model;
mod pages;
mod properties;
