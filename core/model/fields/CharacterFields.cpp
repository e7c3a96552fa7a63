#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

const Type& Locomotion::type() {
    using namespace fields;
    static const Type described = record<Locomotion>(
        "Locomotion", TY_TEXT("Field", "Locomotion"),
        {
            field<&Locomotion::runSpeed>("runSpeed", TY_TEXT("Field", "Run speed"),
                                         TY_TEXT("Field", "The top speed on the ground."))
                .speed(),
            field<&Locomotion::walkScale>(
                "walkScale", TY_TEXT("Field", "Walk scale"),
                TY_TEXT("Field", "The share of the run speed that is left when walking or crouching."))
                .in(Unit::Multiplier)
                .within(0, 1),
            field<&Locomotion::swimSpeed>("swimSpeed", TY_TEXT("Field", "Swim speed"),
                                          TY_TEXT("Field", "The top speed in water."))
                .speed(),
            field<&Locomotion::acceleration>("acceleration", TY_TEXT("Field", "Acceleration"),
                                             TY_TEXT("Field", "How quickly it gets up to speed."))
                .in(Unit::MetresPerSecondSquared)
                .within(0, 1e4),
            field<&Locomotion::airControl>("airControl", TY_TEXT("Field", "Air control"),
                                           TY_TEXT("Field", "The share of the acceleration that is left in the air."))
                .in(Unit::Multiplier)
                .within(0, 1),
            field<&Locomotion::jumpSpeed>("jumpSpeed", TY_TEXT("Field", "Jump speed"),
                                          TY_TEXT("Field", "The upward speed at the start of a jump."))
                .speed(),
            field<&Locomotion::dodgeSpeed>("dodgeSpeed", TY_TEXT("Field", "Dodge speed"),
                                           TY_TEXT("Field", "The horizontal speed at the start of a dodge."))
                .speed(),
            field<&Locomotion::dodgeLift>("dodgeLift", TY_TEXT("Field", "Dodge lift"),
                                          TY_TEXT("Field", "The upward speed at the start of a dodge."))
                .speed(),
            field<&Locomotion::stepHeight>("stepHeight", TY_TEXT("Field", "Step height"),
                                           TY_TEXT("Field", "The highest ledge that it walks up without jumping."))
                .in(Unit::Metres)
                .within(0, 100),
            field<&Locomotion::maxSlope>("maxSlope", TY_TEXT("Field", "Steepest slope"),
                                         TY_TEXT("Field", "On steeper ground it slides."))
                .in(Unit::Degrees)
                .within(0, 89),
            field<&Locomotion::crouchScale>("crouchScale", TY_TEXT("Field", "Crouch height"),
                                            TY_TEXT("Field", "The share of its height that is left when crouching."))
                .in(Unit::Multiplier)
                .within(0.1, 1),
            field<&Locomotion::buoyancy>("buoyancy", TY_TEXT("Field", "Buoyancy"),
                                         TY_TEXT("Field", "The share of gravity that water cancels. Above 1 it rises."))
                .in(Unit::Multiplier)
                .within(0, 100),
            field<&Locomotion::dropHeight>("dropHeight", TY_TEXT("Field", "Drop height"),
                                           TY_TEXT("Field", "The highest ledge that its routes drop from."))
                .in(Unit::Metres)
                .within(0, 100),
        });
    return described;
}

const Type& Socket::type() {
    using namespace fields;
    static const Type described =
        record<Socket>("Socket", TY_TEXT("Field", "Socket"),
                       {
                           field<&Socket::joint>("joint", TY_TEXT("Field", "Joint"),
                                                 TY_TEXT("Field", "The joint that a weapon in this hand follows."))
                               .refersTo(ReferenceKind::Joint),
                           field<&Socket::position>("position", TY_TEXT("Field", "Position"),
                                                    TY_TEXT("Field", "Moves the weapon along the joint's axes."))
                               .position(),
                           field<&Socket::rotation>("rotation", TY_TEXT("Field", "Rotation"),
                                                    TY_TEXT("Field", "Turns the weapon on the joint."))
                               .angle(),
                       });
    return described;
}

const Type& Sockets::type() {
    using namespace fields;
    static const Type described =
        record<Sockets>("Sockets", TY_TEXT("Field", "Sockets"),
                        {
                            field<&Sockets::right>("right", TY_TEXT("Field", "Right hand"),
                                                   TY_TEXT("Field", "Where the main weapon attaches.")),
                            field<&Sockets::left>("left", TY_TEXT("Field", "Left hand"),
                                                  TY_TEXT("Field", "Where the off-hand weapon or shield attaches.")),
                        });
    return described;
}

const Type& ClipAlias::type() {
    using namespace fields;
    static const Type described = record<ClipAlias>(
        "ClipAlias", TY_TEXT("Field", "Clip"),
        {
            field<&ClipAlias::name>(
                "name", TY_TEXT("Field", "Name"),
                TY_TEXT("Field", "A role such as idle or run, or a clip name that attacks and guards use."))
                .refersTo(ReferenceKind::OwnName)
                .required(),
            field<&ClipAlias::clip>("clip", TY_TEXT("Field", "Clip"),
                                    TY_TEXT("Field", "This character's own clip for it."))
                .refersTo(ReferenceKind::Clip)
                .required(),
        },
        Layout::Keyed);
    return described;
}

const Type& BoneOverride::type() {
    using namespace fields;
    static const Type described = record<BoneOverride>(
        "BoneOverride", TY_TEXT("Field", "Bone"),
        {
            field<&BoneOverride::bone>("bone", TY_TEXT("Field", "Bone"),
                                       TY_TEXT("Field", "A humanoid bone, such as hips, leftUpperArm or rightFoot."))
                .refersTo(ReferenceKind::OwnName)
                .required(),
            field<&BoneOverride::joint>("joint", TY_TEXT("Field", "Joint"),
                                        TY_TEXT("Field", "The model's joint for it. Empty if the model has none."))
                .refersTo(ReferenceKind::Joint),
        },
        Layout::Keyed);
    return described;
}

const Type& DirectionalClips::type() {
    using namespace fields;
    static const Type described = record<DirectionalClips>(
        "DirectionalClips", TY_TEXT("Field", "Clips by direction"),
        {
            field<&DirectionalClips::left>("left", TY_TEXT("Field", "Left"),
                                           TY_TEXT("Field", "The clip for strafing left. Left out, the forward clip."))
                .refersTo(ReferenceKind::Clip),
            field<&DirectionalClips::right>(
                "right", TY_TEXT("Field", "Right"),
                TY_TEXT("Field", "The clip for strafing right. Left out, the forward clip."))
                .refersTo(ReferenceKind::Clip),
            field<&DirectionalClips::back>(
                "back", TY_TEXT("Field", "Back"),
                TY_TEXT("Field", "The clip for backing away. Left out, the forward clip plays backwards."))
                .refersTo(ReferenceKind::Clip),
        });
    return described;
}

const Type& Gaits::type() {
    using namespace fields;
    static const Type described =
        record<Gaits>("Gaits", TY_TEXT("Field", "Gaits"),
                      {
                          field<&Gaits::walk>("walk", TY_TEXT("Field", "Walk"),
                                              TY_TEXT("Field", "The clips that go with the role walk.")),
                          field<&Gaits::run>("run", TY_TEXT("Field", "Run"),
                                             TY_TEXT("Field", "The clips that go with the role run.")),
                          field<&Gaits::crouchWalk>("crouchWalk", TY_TEXT("Field", "Crouched walk"),
                                                    TY_TEXT("Field", "The clips that go with the role crouchWalk.")),
                      });
    return described;
}

const Type& HurtZone::type() {
    using namespace fields;
    static const Type described = record<HurtZone>(
        "HurtZone", TY_TEXT("Field", "Hurt zone"),
        {
            nameField<HurtZone>(),
            field<&HurtZone::joint>("joint", TY_TEXT("Field", "Joint"),
                                    TY_TEXT("Field", "The joint that the zone follows."))
                .refersTo(ReferenceKind::Joint),
            field<&HurtZone::from>("from", TY_TEXT("Field", "From"),
                                   TY_TEXT("Field", "One end of the capsule, along the joint's axes."))
                .position(),
            field<&HurtZone::to>("to", TY_TEXT("Field", "To"),
                                 TY_TEXT("Field", "The other end of the capsule, along the joint's axes."))
                .position(),
            field<&HurtZone::radius>("radius", TY_TEXT("Field", "Radius"),
                                     TY_TEXT("Field", "The capsule's thickness from its axis."))
                .size(),
            field<&HurtZone::damageScale>("damageScale", TY_TEXT("Field", "Damage scale"),
                                          TY_TEXT("Field", "Multiplies the damage of a hit here."))
                .factor(),
            noteField<HurtZone>(),
        });
    return described;
}

const Type& Character::type() {
    using namespace fields;
    static const Type described = record<Character>(
        "Character", TY_TEXT("Field", "Character"),
        {
            nameField<Character>(),
            field<&Character::source>("source", TY_TEXT("Field", "Model"),
                                      TY_TEXT("Field", "The model file with its skeleton and clips."))
                .refersTo(ReferenceKind::ModelFile),
            field<&Character::scale>("scale", TY_TEXT("Field", "Scale"),
                                     TY_TEXT("Field", "Multiplies the model's size."))
                .scaling(),
            field<&Character::facing>(
                "facing", TY_TEXT("Field", "Facing"),
                TY_TEXT("Field", "Turns the model about the vertical axis, so that it looks along +Z."))
                .angle(),
            field<&Character::hiddenMeshes>(
                "hiddenMeshes", TY_TEXT("Field", "Meshes shown"),
                TY_TEXT("Field",
                        "The file lists the meshes that are not drawn, such as weapons that the model comes with."))
                .refersTo(ReferenceKind::Mesh),
            field<&Character::radius>("radius", TY_TEXT("Field", "Radius"),
                                      TY_TEXT("Field", "The radius of the capsule that collides and is hit."))
                .size()
                .startsSection(TY_TEXT("Field", "Body")),
            field<&Character::height>("height", TY_TEXT("Field", "Height"),
                                      TY_TEXT("Field", "The total height of that capsule."))
                .size(),
            field<&Character::sockets>("sockets", TY_TEXT("Field", "Sockets"),
                                       TY_TEXT("Field", "Where weapons attach.")),
            field<&Character::hurtZones>(
                "hurtZones", TY_TEXT("Field", "Hurt zones"),
                TY_TEXT("Field", "Capsules on joints that take hits in place of the body's capsule.")),
            field<&Character::locomotion>("locomotion", TY_TEXT("Field", "Locomotion"),
                                          TY_TEXT("Field", "Its own speeds. Left out, the project's."))
                .fallbackTo<Character>([](const Project& project, const Character&) { return project.locomotion; }),
            field<&Character::clips>(
                "clips", TY_TEXT("Field", "Clips"),
                TY_TEXT("Field", "Its own clips for roles, and for the clip names in attacks and guards."))
                .startsSection(TY_TEXT("Field", "Animation")),
            field<&Character::clipSources>(
                "clipSources", TY_TEXT("Field", "Clip files"),
                TY_TEXT("Field", "Further files with clips. Those made for another humanoid are fitted to this one."))
                .refersTo(ReferenceKind::ModelFile),
            field<&Character::humanoid>(
                "humanoid", TY_TEXT("Field", "Humanoid map"),
                TY_TEXT("Field", "Corrects the guess of which joint is which bone, by which clips are fitted.")),
            field<&Character::upperBody>("upperBody", TY_TEXT("Field", "Upper body"),
                                         TY_TEXT("Field", "The joint above which a swing plays while the legs go on "
                                                          "walking. Left out, the whole body swings."))
                .refersTo(ReferenceKind::Joint),
            field<&Character::gaits>(
                "gaits", TY_TEXT("Field", "Gaits"),
                TY_TEXT("Field", "Clips for strafing and backing, which are blended by the direction of travel.")),
            field<&Character::table>("table", TY_TEXT("Field", "Unarmed table"),
                                     TY_TEXT("Field", "The table that chooses its moves while it holds no weapon."))
                .refersTo(ReferenceKind::AttackTable),
            noteField<Character>(),
        });
    return described;
}

} // namespace tiltyard::inline model
