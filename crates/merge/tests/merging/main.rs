mod cases;
mod following;
mod model;
mod pages;
mod properties;
