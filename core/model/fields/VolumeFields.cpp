#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {
namespace {

bool hasPhysics(const Volume& volume) {
    return volume.physics;
}

bool isWater(const Volume& volume) {
    return volume.physics && volume.water;
}

} // namespace

const Type& DefaultVolume::type() {
    using namespace fields;
    static const Type described = record<DefaultVolume>(
        "DefaultVolume", TY_TEXT("Field", "Default volume"),
        {
            field<&DefaultVolume::gravity>("gravity", TY_TEXT("Field", "Gravity"),
                                           TY_TEXT("Field", "The pull on bodies outside every volume."))
                .in(Unit::MetresPerSecondSquared)
                .within(-1000, 1000),
            field<&DefaultVolume::groundFriction>(
                "groundFriction", TY_TEXT("Field", "Ground friction"),
                TY_TEXT("Field", "How quickly a body on the ground stops and turns. Ice is near 0."))
                .in(Unit::PerSecond)
                .within(0, 1000),
            field<&DefaultVolume::fluidFriction>("fluidFriction", TY_TEXT("Field", "Fluid friction"),
                                                 TY_TEXT("Field", "The drag on a body that falls or swims."))
                .in(Unit::PerSecond)
                .within(0, 1000),
            field<&DefaultVolume::terminalVelocity>("terminalVelocity", TY_TEXT("Field", "Terminal velocity"),
                                                    TY_TEXT("Field", "The top speed of a falling body."))
                .in(Unit::MetresPerSecond)
                .positiveUpTo(maxMetresPerSecond),
        });
    return described;
}

const Type& Volume::type() {
    using namespace fields;
    static const Type described = record<Volume>(
        "Volume", TY_TEXT("Field", "Volume"),
        {
            nameField<Volume>(),
            field<&Volume::shape>("shape", TY_TEXT("Field", "Shape"),
                                  TY_TEXT("Field", "A box, sphere, cylinder, model file or mesh."))
                .required(),
            field<&Volume::position>("position", TY_TEXT("Field", "Position"), TY_TEXT("Field", "Where its centre is."))
                .position(),
            field<&Volume::rotation>("rotation", TY_TEXT("Field", "Rotation"),
                                     TY_TEXT("Field", "Turns about Z, then X, then Y."))
                .angle(),
            field<&Volume::scale>("scale", TY_TEXT("Field", "Scale"),
                                  TY_TEXT("Field", "Stretches a model or mesh along its own axes."))
                .scaling()
                .onlyIf<Volume, isMadeOfTriangles<Volume>>(),
            field<&Volume::mover>("mover", TY_TEXT("Field", "Mover"),
                                  TY_TEXT("Field", "The mover that it is attached to."))
                .refersTo(ReferenceKind::Mover),
            field<&Volume::physics>("physics", TY_TEXT("Field", "Has physics"),
                                    TY_TEXT("Field", "Turned off, the volume only names a place."))
                .startsSection(TY_TEXT("Field", "Physics")),
            field<&Volume::priority>(
                "priority", TY_TEXT("Field", "Priority"),
                TY_TEXT("Field", "Where volumes overlap, the highest priority wins. On a tie the smaller volume wins."))
                .within(-2e9, 2e9)
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::water>("water", TY_TEXT("Field", "Water"),
                                  TY_TEXT("Field", "Bodies splash, swim and float in it."))
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::gravity>(
                "gravity", TY_TEXT("Field", "Gravity"),
                TY_TEXT("Field", "The pull on a body whose centre is in it. Left out, the default volume's."))
                .in(Unit::MetresPerSecondSquared)
                .within(-1000, 1000)
                .onlyIf<Volume, hasPhysics>()
                .fallbackTo<Volume>(
                    [](const Project& project, const Volume&) { return project.defaultVolume.gravity; }),
            field<&Volume::groundFriction>(
                "groundFriction", TY_TEXT("Field", "Ground friction"),
                TY_TEXT("Field", "How quickly a body on the ground stops and turns. Left out, the default volume's."))
                .in(Unit::PerSecond)
                .within(0, 1000)
                .onlyIf<Volume, hasPhysics>()
                .fallbackTo<Volume>(
                    [](const Project& project, const Volume&) { return project.defaultVolume.groundFriction; }),
            field<&Volume::fluidFriction>(
                "fluidFriction", TY_TEXT("Field", "Fluid friction"),
                TY_TEXT(
                    "Field",
                    "The drag on a body that falls or swims. Left out, 2.4 in water and else the default volume's."))
                .in(Unit::PerSecond)
                .within(0, 1000)
                .onlyIf<Volume, hasPhysics>()
                .fallbackTo<Volume>([](const Project& project, const Volume& volume) {
                    return physicsOf(volume, project.defaultVolume).fluidFriction;
                }),
            field<&Volume::terminalVelocity>(
                "terminalVelocity", TY_TEXT("Field", "Terminal velocity"),
                TY_TEXT("Field", "The top speed of a falling body. Left out, the default volume's."))
                .in(Unit::MetresPerSecond)
                .positiveUpTo(maxMetresPerSecond)
                .onlyIf<Volume, hasPhysics>()
                .fallbackTo<Volume>(
                    [](const Project& project, const Volume&) { return project.defaultVolume.terminalVelocity; }),
            field<&Volume::current>("current", TY_TEXT("Field", "Current"),
                                    TY_TEXT("Field", "The flow that carries bodies along."))
                .velocity()
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::damagePerSecond>(
                "damagePerSecond", TY_TEXT("Field", "Damage"),
                TY_TEXT("Field", "Health lost on entry and each second after. A negative value heals."))
                .in(Unit::PerSecond)
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::clearsPickups>("clearsPickups", TY_TEXT("Field", "Clears pickups"),
                                          TY_TEXT("Field", "A loose pickup in it is removed after 1.5 s."))
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::movesProjectiles>(
                "movesProjectiles", TY_TEXT("Field", "Moves projectiles"),
                TY_TEXT("Field", "Adds the current, once, to a projectile or emitter that enters."))
                .onlyIf<Volume, hasPhysics>(),
            field<&Volume::entrySound>(
                "entrySound", TY_TEXT("Field", "Entry sound"),
                TY_TEXT("Field", "A sound file for splashes into it. Left out, the project's splash."))
                .refersTo(ReferenceKind::SoundFile)
                .onlyIf<Volume, isWater>(),
            field<&Volume::exitSound>(
                "exitSound", TY_TEXT("Field", "Exit sound"),
                TY_TEXT("Field", "A sound file for splashes out of it. Left out, the project's splash."))
                .refersTo(ReferenceKind::SoundFile)
                .onlyIf<Volume, isWater>(),
            field<&Volume::locationName>(
                "locationName", TY_TEXT("Field", "Location name"),
                TY_TEXT("Field", "What this place is called. Left out, water is \"under water\"."))
                .fallbackTo<Volume>([](const Project&, const Volume& volume) { return locationNameOf(volume); })
                .startsSection(TY_TEXT("Field", "Location")),
            field<&Volume::locationPriority>(
                "locationPriority", TY_TEXT("Field", "Location priority"),
                TY_TEXT("Field", "Where named places overlap, the highest gives the name."))
                .within(-2e9, 2e9),
            groupField<Volume>(),
            hiddenField<Volume>(),
            lockedField<Volume>(),
            noteField<Volume>(),
            field<&Volume::unrealClass>(
                "unrealClass", TY_TEXT("Field", "Class"),
                TY_TEXT("Field", "Its class in a T3D export, such as LavaVolume. Left out, its physics decide."))
                .startsSection(TY_TEXT("Field", "Unreal Engine 2")),
            field<&Volume::unrealProperties>(
                "unrealProperties", TY_TEXT("Field", "Other properties"),
                TY_TEXT("Field", "Lines of T3D that have no effect here, and are exported as they are."))
                .refersTo(ReferenceKind::Note),
        });
    return described;
}

} // namespace tiltyard::inline model
