//! Tests of the `grade` program, as its users run it.
#![cfg_attr(
    not(target_os = "linux"),
    allow(unused_imports, dead_code, reason = "some tests are for Linux alone")
)]

mod absence;
mod authoring;
mod batch;
mod cache;
mod case_files;
mod causes;
mod classes;
mod compile_errors;
#[cfg(target_os = "linux")]
mod containment;
#[cfg(target_os = "linux")]
mod containment_builds;
#[cfg(target_os = "linux")]
mod containment_table;
mod cpp_and_java;
#[cfg(target_os = "linux")]
mod crowd;
mod damage;
mod deadlines;
mod desk;
mod diagnosis;
mod endings;
mod fairness;
mod files;
mod formats;
mod forms;
mod hand_ins;
mod handouts;
mod host;
mod korean;
mod layers;
mod limits;
#[cfg(target_os = "linux")]
mod load;
mod log;
mod marks;
mod messages;
mod method;
mod notebooks;
mod observed;
#[cfg(target_os = "linux")]
mod other_systems;
mod packages;
mod printed;
mod projects;
mod proof;
mod puzzles;
mod python;
mod recognised;
mod replay;
mod repository;
mod reruns;
mod residents;
mod results_folder;
mod rosters;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod secrets;
mod shared_marks;
mod solvers;
mod submit;
mod supply;
mod support;
mod tangles;
mod teams;
mod term;
mod toolchains;
mod truth;
mod unset;
mod uploads;
mod values;
mod wording;
