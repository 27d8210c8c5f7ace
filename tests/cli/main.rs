//! Tests of the `grade` program, as its users run it.

mod authoring;
mod batch;
mod cache;
#[cfg(target_os = "linux")]
mod containment;
mod diagnosis;
mod files;
mod formats;
mod korean;
mod layers;
mod limits;
mod observed;
mod python;
mod repository;
mod solvers;
mod submit;
mod support;
