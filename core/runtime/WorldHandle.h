#pragma once

#include "core/events/EventSorter.h"
#include "core/runtime/Boundary.h"
#include "core/sim/Simulate.h"

struct TiltyardWorld {
    std::shared_ptr<const tiltyard::sim::WorldDef> def;
    tiltyard::sim::World world;
    std::vector<tiltyard::sim::LiveInput> inputs;
    tiltyard::EventSorter sorter;

    // Of the last step.
    std::vector<tiltyard::Event> events;
    std::vector<std::string> lines;
    std::vector<std::string> targets;
};
