#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

const Type& Settings::type() {
    using namespace fields;
    static const Type described = record<Settings>(
        "Settings", TY_TEXT("Field", "Settings"),
        {
            field<&Settings::tickRate>("tickRate", TY_TEXT("Field", "Tick rate"),
                                       TY_TEXT("Field", "How many times a second the world steps."))
                .in(Unit::PerSecond)
                .within(1, 10000),
            field<&Settings::splashRule>(
                "splashRule", TY_TEXT("Field", "Splash rule"),
                TY_TEXT("Field",
                        "Which volumes cause footsteps, splashes and pain: the winner, or all that a body touches.")),
            field<&Settings::flightRule>(
                "flightRule", TY_TEXT("Field", "Flight rule"),
                TY_TEXT("Field", "Whether flyers plan a route, only look ahead, or bump first as the original does.")),
            field<&Settings::meleeRule>(
                "meleeRule", TY_TEXT("Field", "Melee rule"),
                TY_TEXT("Field", "Whether blades are swept through time, or tested once a tick as the original does.")),
            field<&Settings::blockDistance>("blockDistance", TY_TEXT("Field", "Block distance"),
                                            TY_TEXT("Field", "Two weapons that come this near each other block."))
                .in(Unit::Metres)
                .within(0, 100)
                .startsSection(TY_TEXT("Field", "Melee")),
            field<&Settings::idleWeaponsBlock>(
                "idleWeaponsBlock", TY_TEXT("Field", "Idle weapons block"),
                TY_TEXT("Field", "Turned off, a weapon blocks only in a guard or an open window.")),
            field<&Settings::friendlyFire>("friendlyFire", TY_TEXT("Field", "Friendly fire"),
                                           TY_TEXT("Field", "Blades strike their own team too.")),
            field<&Settings::inputBuffer>("inputBuffer", TY_TEXT("Field", "Input buffer"),
                                          TY_TEXT("Field", "How long a press is remembered while the fighter is busy."))
                .in(Unit::Seconds)
                .within(0, 60),
            field<&Settings::unreal2UnitsPerMetre>(
                "unreal2UnitsPerMetre", TY_TEXT("Field", "Unreal 2 units per metre"),
                TY_TEXT("Field", "Scales T3D, PSK and UnrealScript files, and the speed in a splash's size."))
                .positiveUpTo(1e4)
                .startsSection(TY_TEXT("Field", "Engines")),
            field<&Settings::doomUnitsPerMetre>("doomUnitsPerMetre", TY_TEXT("Field", "Doom units per metre"),
                                                TY_TEXT("Field", "Scales the ZScript export."))
                .positiveUpTo(1e4),
            field<&Settings::godotVersion>("godotVersion", TY_TEXT("Field", "Godot version"),
                                           TY_TEXT("Field", "The major version that the Godot export is written for."))
                .within(3, 4),
        });
    return described;
}

const Type& Sounds::type() {
    using namespace fields;
    static const Type described = record<Sounds>(
        "Sounds", TY_TEXT("Field", "Sounds"),
        {
            field<&Sounds::footstep>(
                "footstep", TY_TEXT("Field", "Footstep"),
                TY_TEXT("Field", "A sound file for dry steps. Left out, one is made for each surface."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::wetFootstep>("wetFootstep", TY_TEXT("Field", "Wet footstep"),
                                        TY_TEXT("Field", "A sound file for one of the two wet steps."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::otherWetFootstep>("otherWetFootstep", TY_TEXT("Field", "Other wet footstep"),
                                             TY_TEXT("Field", "A sound file for the other wet step."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::splash>("splash", TY_TEXT("Field", "Splash"), TY_TEXT("Field", "A sound file for splashes."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::hit>("hit", TY_TEXT("Field", "Hit"), TY_TEXT("Field", "A sound file for a blade on a body."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::block>("block", TY_TEXT("Field", "Block"),
                                  TY_TEXT("Field", "A sound file for a blade on a blade."))
                .refersTo(ReferenceKind::SoundFile),
            field<&Sounds::wall>("wall", TY_TEXT("Field", "Wall"),
                                 TY_TEXT("Field", "A sound file for a blade on a wall."))
                .refersTo(ReferenceKind::SoundFile),
        });
    return described;
}

const Type& ExportTarget::type() {
    using namespace fields;
    static const Type described = record<ExportTarget>(
        "ExportTarget", TY_TEXT("Field", "Export target"),
        {
            nameField<ExportTarget>(),
            field<&ExportTarget::format>("format", TY_TEXT("Field", "Format"),
                                         TY_TEXT("Field", "What kind of files it writes.")),
            field<&ExportTarget::folder>("folder", TY_TEXT("Field", "Folder"),
                                         TY_TEXT("Field", "Where it writes them, relative to the project."))
                .refersTo(ReferenceKind::Folder),
            field<&ExportTarget::onSave>("onSave", TY_TEXT("Field", "On every save"),
                                         TY_TEXT("Field", "Runs whenever the project is saved.")),
            noteField<ExportTarget>(),
        });
    return described;
}

const Type& Project::type() {
    using namespace fields;
    static const Type described = record<Project>(
        "Project", TY_TEXT("Field", "Project"),
        {
            noteField<Project>(),
            field<&Project::settings>("settings", TY_TEXT("Field", "Settings"),
                                      TY_TEXT("Field", "The rules that the simulation follows.")),
            field<&Project::defaultVolume>("defaultVolume", TY_TEXT("Field", "Default volume"),
                                           TY_TEXT("Field", "The physics outside every volume.")),
            field<&Project::locomotion>("locomotion", TY_TEXT("Field", "Locomotion"),
                                        TY_TEXT("Field", "How fighters move, unless their character overrides it.")),
            field<&Project::sounds>("sounds", TY_TEXT("Field", "Sounds"),
                                    TY_TEXT("Field", "Your own sound files, in place of the built-in ones.")),
            field<&Project::movers>("movers", TY_TEXT("Field", "Movers"),
                                    TY_TEXT("Field", "Keyframed paths that move solids and volumes.")),
            field<&Project::solids>("solids", TY_TEXT("Field", "Solids"),
                                    TY_TEXT("Field", "What bodies and blades collide with.")),
            field<&Project::kit>("kit", TY_TEXT("Field", "Kit"),
                                 TY_TEXT("Field", "The models in the palette, from which solids are placed.")),
            field<&Project::volumes>("volumes", TY_TEXT("Field", "Volumes"),
                                     TY_TEXT("Field", "Regions with their own physics or name.")),
            field<&Project::fluidSurfaces>("fluidSurfaces", TY_TEXT("Field", "Fluid surfaces"),
                                           TY_TEXT("Field", "Flat, rippling patches that wet the feet.")),
            field<&Project::characters>("characters", TY_TEXT("Field", "Characters"),
                                        TY_TEXT("Field", "Skeletal models for fighters.")),
            field<&Project::weapons>("weapons", TY_TEXT("Field", "Weapons"),
                                     TY_TEXT("Field", "Models with bones and traces.")),
            field<&Project::stances>(
                "stances", TY_TEXT("Field", "Stances"),
                TY_TEXT("Field",
                        "Ways of fighting, each with its speed and damage. Left out: light, medium and strong.")),
            field<&Project::keyedClips>("keyedClips", TY_TEXT("Field", "Keyed clips"),
                                        TY_TEXT("Field", "Clips made of key poses, which every humanoid can play.")),
            field<&Project::attacks>("attacks", TY_TEXT("Field", "Attacks"),
                                     TY_TEXT("Field", "Clips with the windows in which they strike.")),
            field<&Project::guards>("guards", TY_TEXT("Field", "Guards"),
                                    TY_TEXT("Field", "Clips that put the weapon in the way.")),
            field<&Project::tables>("tables", TY_TEXT("Field", "Tables"),
                                    TY_TEXT("Field", "Which attack or guard each stance and movement plays.")),
            field<&Project::meters>("meters", TY_TEXT("Field", "Meters"),
                                    TY_TEXT("Field", "Quantities that every fighter has, such as stamina and poise.")),
            field<&Project::reactions>(
                "reactions", TY_TEXT("Field", "Hit reactions"),
                TY_TEXT("Field", "The moves that fighters play when they are hit, by strength and direction.")),
            field<&Project::flyers>("flyers", TY_TEXT("Field", "Flyer types"), TY_TEXT("Field", "How flyers steer.")),
            field<&Project::scenarios>("scenarios", TY_TEXT("Field", "Scenarios"),
                                       TY_TEXT("Field", "Actors with scripts, to play and to test.")),
            field<&Project::exports>("exports", TY_TEXT("Field", "Export targets"),
                                     TY_TEXT("Field", "Exports that can be run again.")),
        });
    return described;
}

} // namespace tiltyard::inline model
