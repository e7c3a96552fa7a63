#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

const Type& Grip::type() {
    using namespace fields;
    static const Type described =
        record<Grip>("Grip", TY_TEXT("Field", "Grip"),
                     {
                         field<&Grip::position>("position", TY_TEXT("Field", "Position"),
                                                TY_TEXT("Field", "Moves the weapon in the hand."))
                             .position(),
                         field<&Grip::rotation>("rotation", TY_TEXT("Field", "Rotation"),
                                                TY_TEXT("Field", "Turns the weapon in the hand."))
                             .angle(),
                     });
    return described;
}

const Type& Bone::type() {
    using namespace fields;
    static const Type described = record<Bone>(
        "Bone", TY_TEXT("Field", "Bone"),
        {
            nameField<Bone>(),
            field<&Bone::position>(
                "position", TY_TEXT("Field", "Position"),
                TY_TEXT("Field", "A point on the striking edge, in the model's space before the weapon's scale."))
                .position(),
            noteField<Bone>(),
        });
    return described;
}

const Type& Trace::type() {
    using namespace fields;
    static const Type described = record<Trace>(
        "Trace", TY_TEXT("Field", "Trace"),
        {
            field<&Trace::from>("from", TY_TEXT("Field", "From"), TY_TEXT("Field", "The bone at one end."))
                .refersTo(ReferenceKind::Bone)
                .required(),
            field<&Trace::to>("to", TY_TEXT("Field", "To"), TY_TEXT("Field", "The bone at the other end."))
                .refersTo(ReferenceKind::Bone)
                .required(),
            field<&Trace::damageScale>(
                "damageScale", TY_TEXT("Field", "Damage scale"),
                TY_TEXT("Field", "Multiplies the damage of a hit by this trace, for a sweet spot or a weak haft."))
                .factor(),
        },
        Layout::Tuple);
    return described;
}

const Type& PaintStamp::type() {
    using namespace fields;
    static const Type described = record<PaintStamp>(
        "Dab", TY_TEXT("Field", "Brush stamp"),
        {
            field<&PaintStamp::position>("position", TY_TEXT("Field", "Position"),
                                         TY_TEXT("Field", "The middle of the brush, in the model's space."))
                .position(),
            field<&PaintStamp::radius>("radius", TY_TEXT("Field", "Radius"), TY_TEXT("Field", "The size of the brush."))
                .size(),
            field<&PaintStamp::strikes>(
                "strikes", TY_TEXT("Field", "Strikes"),
                TY_TEXT("Field", "Whether the brush adds to the striking part or takes from it.")),
        });
    return described;
}

const Type& Weapon::type() {
    using namespace fields;
    static const Type described = record<Weapon>(
        "Weapon", TY_TEXT("Field", "Weapon"),
        {
            nameField<Weapon>(),
            field<&Weapon::source>("source", TY_TEXT("Field", "Model"),
                                   TY_TEXT("Field", "The model file. A weapon with bones needs none."))
                .refersTo(ReferenceKind::ModelFile),
            field<&Weapon::node>(
                "node", TY_TEXT("Field", "Part"),
                TY_TEXT("Field", "Which weapon this is, in a file that holds several. Left out, the whole file."))
                .refersTo(ReferenceKind::Node),
            field<&Weapon::scale>("scale", TY_TEXT("Field", "Scale"),
                                  TY_TEXT("Field", "Multiplies the size of the model and its bones."))
                .scaling(),
            field<&Weapon::grip>("grip", TY_TEXT("Field", "Grip"), TY_TEXT("Field", "How it lies in the hand.")),
            field<&Weapon::damage>(
                "damage", TY_TEXT("Field", "Damage"),
                TY_TEXT("Field", "Health that a hit takes, before the scales of stance, attack and hurt zone."))
                .within(0, 1e6)
                .startsSection(TY_TEXT("Field", "Fighting")),
            field<&Weapon::table>("table", TY_TEXT("Field", "Table"),
                                  TY_TEXT("Field", "The table that chooses its attacks and guards."))
                .refersTo(ReferenceKind::AttackTable),
            field<&Weapon::shield>("shield", TY_TEXT("Field", "Shield"),
                                   TY_TEXT("Field", "Its traces only block, and never strike.")),
            field<&Weapon::twoHanded>("twoHanded", TY_TEXT("Field", "Two-handed"),
                                      TY_TEXT("Field", "It takes both hands, so its wielder holds nothing else.")),
            field<&Weapon::bones>("bones", TY_TEXT("Field", "Bones"),
                                  TY_TEXT("Field", "Points along the striking edge."))
                .startsSection(TY_TEXT("Field", "Bones")),
            field<&Weapon::traces>(
                "traces", TY_TEXT("Field", "Traces"),
                TY_TEXT("Field",
                        "The pairs of bones that strike, in order. Left out, each bone is joined to the next."))
                .fallbackTo<Weapon>([](const Project&, const Weapon& weapon) { return tracesOf(weapon); }),
            field<&Weapon::traceRadius>(
                "traceRadius", TY_TEXT("Field", "Trace radius"),
                TY_TEXT("Field", "The thickness of each trace from its line. It does not affect blocks."))
                .in(Unit::Metres)
                .within(0, 100),
            field<&Weapon::coverageTolerance>(
                "coverageTolerance", TY_TEXT("Field", "Coverage tolerance"),
                TY_TEXT("Field", "How near a trace the striking surface must be to count as covered."))
                .in(Unit::Metres)
                .positiveUpTo(100),
            field<&Weapon::flipGrip>("flipGrip", TY_TEXT("Field", "Flip grip end"),
                                     TY_TEXT("Field", "Takes the other end for the grip when bones are suggested.")),
            field<&Weapon::strikingPart>(
                "strikingPart", TY_TEXT("Field", "Painted part"),
                TY_TEXT("Field", "Brush stamps that correct the striking part. Later ones override earlier ones.")),
            noteField<Weapon>(),
            groupField<Weapon>(),
        });
    return described;
}

} // namespace tiltyard::inline model
