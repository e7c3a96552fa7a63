#pragma once

#include "core/model/Combat.h"
#include "core/model/ExportFormat.h"
#include "core/model/FlyerType.h"
#include "core/model/KeyedClip.h"
#include "core/model/Level.h"
#include "core/model/Scenario.h"

namespace tiltyard::inline model {

struct Settings {
    double tickRate = 60;
    SplashRule splashRule = SplashRule::Priority;
    FlightRule flightRule = FlightRule::LookAhead;
    MeleeRule meleeRule = MeleeRule::Swept;
    double blockDistance = 0.12;
    bool idleWeaponsBlock = true;
    bool friendlyFire = false;
    double inputBuffer = 0.15;
    double unreal2UnitsPerMetre = 50;
    double doomUnitsPerMetre = 32;
    int godotVersion = 4;

    TILTYARD_RECORD(Settings);
};

/// The designer's own sound files. An empty one is the built-in sound.
struct Sounds {
    std::string footstep;
    std::string wetFootstep;
    std::string otherWetFootstep;
    std::string splash;
    std::string hit;
    std::string block;
    std::string wall;

    TILTYARD_RECORD(Sounds);
};

struct ExportTarget {
    std::string name;
    ExportFormat format = ExportFormat::Json;
    std::string folder = "export";
    bool onSave = false;
    std::string note;

    TILTYARD_RECORD(ExportTarget);
};

/// Everything that a designer makes. It is a plain value, and a copy costs next to nothing.
struct Project {
    std::string note;
    Settings settings;
    DefaultVolume defaultVolume;
    Locomotion locomotion;
    Sounds sounds;
    Items<Mover> movers;
    Items<Solid> solids;
    Items<KitPiece> kit;
    Items<Volume> volumes;
    Items<FluidSurface> fluidSurfaces;
    Items<Character> characters;
    Items<Weapon> weapons;
    Items<Stance> stances{{"light", 1.3, 0.6}, {"medium", 1, 1}, {"strong", 0.75, 1.6}};
    Items<KeyedClip> keyedClips;
    Items<Attack> attacks;
    Items<Guard> guards;
    Items<AttackTable> tables;
    Items<Meter> meters;
    Items<HitReaction> reactions;
    Items<FlyerType> flyers;
    Items<Scenario> scenarios;
    Items<ExportTarget> exports;

    TILTYARD_RECORD(Project);
};

} // namespace tiltyard::inline model
