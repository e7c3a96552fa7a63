#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {

const Type& Stance::type() {
    using namespace fields;
    static const Type described = record<Stance>(
        "Stance", TY_TEXT("Field", "Stance"),
        {
            nameField<Stance>(),
            field<&Stance::rate>("rate", TY_TEXT("Field", "Rate"),
                                 TY_TEXT("Field", "Multiplies the speed of every attack in this stance."))
                .rate(),
            field<&Stance::damageScale>("damageScale", TY_TEXT("Field", "Damage scale"),
                                        TY_TEXT("Field", "Multiplies the damage of every attack in this stance."))
                .factor(),
            noteField<Stance>(),
        });
    return described;
}

const Type& Aim::type() {
    using namespace fields;
    static const Type described = record<Aim>(
        "Aim", TY_TEXT("Field", "Aim"),
        {
            field<&Aim::pitch>("pitch", TY_TEXT("Field", "Pitch"),
                               TY_TEXT("Field", "A positive angle raises the stroke, and a negative one lowers it."))
                .in(Unit::Degrees)
                .within(-90, 90),
            field<&Aim::yaw>("yaw", TY_TEXT("Field", "Yaw"),
                             TY_TEXT("Field", "A positive angle turns the stroke to the fighter's left, or in a "
                                              "mirrored attack to its right."))
                .in(Unit::Degrees)
                .within(-90, 90),
        });
    return described;
}

const Type& AutoAim::type() {
    using namespace fields;
    static const Type described = record<AutoAim>(
        "AutoAim", TY_TEXT("Field", "Auto-aim"),
        {
            field<&AutoAim::up>("up", TY_TEXT("Field", "Up"),
                                TY_TEXT("Field", "The most that it raises the stroke, for a tall or high target."))
                .in(Unit::Degrees)
                .within(0, 60),
            field<&AutoAim::down>("down", TY_TEXT("Field", "Down"),
                                  TY_TEXT("Field", "The most that it lowers the stroke, for a short or low target."))
                .in(Unit::Degrees)
                .within(0, 60),
        });
    return described;
}

const Type& Correction::type() {
    using namespace fields;
    static const Type described = record<Correction>(
        "Correction", TY_TEXT("Field", "Correction"),
        {
            field<&Correction::at>("at", TY_TEXT("Field", "At"), TY_TEXT("Field", "The clip time of the key.")).time(),
            field<&Correction::offset>(
                "offset", TY_TEXT("Field", "Offset"),
                TY_TEXT("Field", "Moves the hand's socket, as far as the arm reaches. X is to the fighter's left, Y is "
                                 "up and Z is ahead. A mirrored attack mirrors it."))
                .position(),
            field<&Correction::turn>("turn", TY_TEXT("Field", "Turn"),
                                     TY_TEXT("Field", "Turns the hand's socket about the fighter's axes."))
                .angle(),
            field<&Correction::hand>("hand", TY_TEXT("Field", "Hand"),
                                     TY_TEXT("Field", "The hand that it moves. Right is that of the main weapon.")),
        });
    return described;
}

const Type& Attack::type() {
    using namespace fields;
    static const Type described = record<Attack>(
        "Attack", TY_TEXT("Field", "Attack"),
        {
            nameField<Attack>(),
            field<&Attack::clip>(
                "clip", TY_TEXT("Field", "Clip"),
                TY_TEXT("Field",
                        "The animation to play. A character's own name for a clip wins over the names in its model."))
                .refersTo(ReferenceKind::Clip),
            field<&Attack::rate>("rate", TY_TEXT("Field", "Rate"),
                                 TY_TEXT("Field", "Multiplies the clip's speed, together with the stance's rate."))
                .rate(),
            field<&Attack::windows>("windows", TY_TEXT("Field", "Windows"),
                                    TY_TEXT("Field", "When it strikes, parries, evades or has armour, in clip time. "
                                                     "Left out, it strikes during the whole clip.")),
            field<&Attack::damageScale>("damageScale", TY_TEXT("Field", "Damage scale"),
                                        TY_TEXT("Field", "Multiplies the weapon's damage."))
                .factor()
                .startsSection(TY_TEXT("Field", "Effect")),
            field<&Attack::rehitInterval>(
                "rehitInterval", TY_TEXT("Field", "Re-hit interval"),
                TY_TEXT("Field", "The time before one target can be hit again. At 0 it is hit once a window."))
                .time(),
            field<&Attack::knockback>("knockback", TY_TEXT("Field", "Knockback"),
                                      TY_TEXT("Field", "The speed at which a hit pushes its target away."))
                .speed(),
            field<&Attack::hitStun>("hitStun", TY_TEXT("Field", "Hit stun"),
                                    TY_TEXT("Field", "How long a hit stuns its target."))
                .time(),
            field<&Attack::blockStun>("blockStun", TY_TEXT("Field", "Block stun"),
                                      TY_TEXT("Field", "How long a defender who blocks it is stunned."))
                .time(),
            field<&Attack::recoil>(
                "recoil", TY_TEXT("Field", "Recoil"),
                TY_TEXT("Field", "How long the attacker is stunned after being blocked or hitting a wall."))
                .time(),
            field<&Attack::floorStops>("floorStops", TY_TEXT("Field", "Floor stops it"),
                                       TY_TEXT("Field", "Level ground ends the swing as a wall does.")),
            field<&Attack::moveScale>("moveScale", TY_TEXT("Field", "Move scale"),
                                      TY_TEXT("Field", "Multiplies the attacker's speed during the swing."))
                .factor()
                .startsSection(TY_TEXT("Field", "Control")),
            field<&Attack::turnRate>(
                "turnRate", TY_TEXT("Field", "Turn rate"),
                TY_TEXT("Field", "How fast the attacker can turn during the swing. Left out, there is no limit."))
                .in(Unit::DegreesPerSecond)
                .within(0, 1e5)
                .fallbackTo<Attack>([](const Project&, const Attack&) { return 180.0; }),
            field<&Attack::cancelFrom>(
                "cancelFrom", TY_TEXT("Field", "Cancel from"),
                TY_TEXT("Field",
                        "The clip time from which the next swing may start. Left out, the clip plays to its end."))
                .time(),
            field<&Attack::rootMotion>(
                "rootMotion", TY_TEXT("Field", "Root motion"),
                TY_TEXT("Field", "Whether the clip's root motion moves the body or only the mesh.")),
            field<&Attack::blend>("blend", TY_TEXT("Field", "Blend in"),
                                  TY_TEXT("Field", "How long the clip takes to fade in. 0 snaps straight to it."))
                .time()
                .startsSection(TY_TEXT("Field", "Playback")),
            field<&Attack::blendOut>("blendOut", TY_TEXT("Field", "Blend out"),
                                     TY_TEXT("Field", "The cross-fade back after the swing."))
                .time(),
            field<&Attack::trimFrom>("trimFrom", TY_TEXT("Field", "Trim start"),
                                     TY_TEXT("Field", "The clip time at which the used part begins."))
                .time(),
            field<&Attack::trimTo>(
                "trimTo", TY_TEXT("Field", "Trim end"),
                TY_TEXT("Field", "The clip time at which the used part ends. Left out, the clip's end."))
                .time()
                .fallbackTo<Attack>([](const Project&, const Attack& attack) { return attack.trimFrom + 1; }),
            field<&Attack::mirror>("mirror", TY_TEXT("Field", "Mirror"), TY_TEXT("Field", "Swaps left and right.")),
            field<&Attack::reverse>("reverse", TY_TEXT("Field", "Reverse"),
                                    TY_TEXT("Field", "Plays the clip backwards.")),
            field<&Attack::windUpRate>("windUpRate", TY_TEXT("Field", "Wind-up rate"),
                                       TY_TEXT("Field", "Multiplies the speed before the first window."))
                .rate(),
            field<&Attack::strikeRate>("strikeRate", TY_TEXT("Field", "Strike rate"),
                                       TY_TEXT("Field", "Multiplies the speed from the first window to the last."))
                .rate(),
            field<&Attack::recoveryRate>("recoveryRate", TY_TEXT("Field", "Recovery rate"),
                                         TY_TEXT("Field", "Multiplies the speed after the last window."))
                .rate(),
            field<&Attack::links>(
                "links", TY_TEXT("Field", "Links"),
                TY_TEXT("Field", "The moves that may follow this one. The first link that fits is taken."))
                .startsSection(TY_TEXT("Field", "Move set")),
            field<&Attack::charge>("charge", TY_TEXT("Field", "Charge"),
                                   TY_TEXT("Field", "The clip waits while the button is held, and the damage rises.")),
            field<&Attack::costs>(
                "costs", TY_TEXT("Field", "Costs"),
                TY_TEXT("Field", "What it takes from the fighter's own meters. It starts only if they can be paid.")),
            field<&Attack::drains>("drains", TY_TEXT("Field", "Drains"),
                                   TY_TEXT("Field", "What a hit takes from the target's meters.")),
            field<&Attack::hitStop>(
                "hitStop", TY_TEXT("Field", "Hit-stop"),
                TY_TEXT("Field", "How long the moves of striker and target stand still after a hit."))
                .time(),
            field<&Attack::strength>("strength", TY_TEXT("Field", "Strength"),
                                     TY_TEXT("Field", "Chooses the target's hit reaction.")),
            field<&Attack::breaksGuard>("breaksGuard", TY_TEXT("Field", "Breaks guards"),
                                        TY_TEXT("Field", "A raised guard that blocks it is broken.")),
            field<&Attack::aim>("aim", TY_TEXT("Field", "Aim"),
                                TY_TEXT("Field", "Turns the stroke through the spine and shoulders."))
                .startsSection(TY_TEXT("Field", "Shape")),
            field<&Attack::autoAim>("autoAim", TY_TEXT("Field", "Auto-aim"),
                                    TY_TEXT("Field", "Each swing adds the pitch that meets its target's height, "
                                                     "within these limits. Left out, it adds none.")),
            field<&Attack::corrections>("corrections", TY_TEXT("Field", "Corrections"),
                                        TY_TEXT("Field", "Keys that move and turn a hand. They ease into one another, "
                                                         "and to nothing at the ends of the clip.")),
            noteField<Attack>(),
            groupField<Attack>(),
        });
    return described;
}

const Type& Guard::type() {
    using namespace fields;
    static const Type described = record<Guard>(
        "Guard", TY_TEXT("Field", "Guard"),
        {
            nameField<Guard>(),
            field<&Guard::clip>(
                "clip", TY_TEXT("Field", "Clip"),
                TY_TEXT("Field",
                        "The animation to play. A character's own name for a clip wins over the names in its model."))
                .refersTo(ReferenceKind::Clip),
            field<&Guard::hold>("hold", TY_TEXT("Field", "Hold"),
                                TY_TEXT("Field", "The clip time whose pose is held while the block button is down."))
                .time(),
            field<&Guard::blend>("blend", TY_TEXT("Field", "Blend in"),
                                 TY_TEXT("Field", "How long the clip takes to fade in. 0 snaps straight to it."))
                .time(),
            field<&Guard::mirror>("mirror", TY_TEXT("Field", "Mirror"), TY_TEXT("Field", "Swaps left and right.")),
            field<&Guard::arc>("arc", TY_TEXT("Field", "Arc"),
                               TY_TEXT("Field", "Blocks every blow from within this angle, wherever the weapon is. "
                                                "Left out, only the weapon blocks."))
                .in(Unit::Degrees)
                .within(0, 360)
                .fallbackTo<Guard>([](const Project&, const Guard&) { return 120.0; })
                .startsSection(TY_TEXT("Field", "Effect")),
            field<&Guard::chipDamage>("chipDamage", TY_TEXT("Field", "Chip damage"),
                                      TY_TEXT("Field", "The share of a blocked blow's damage that still hurts."))
                .within(0, 1),
            field<&Guard::costs>("costs", TY_TEXT("Field", "Costs"),
                                 TY_TEXT("Field", "What each point of a blocked blow's damage takes from the "
                                                  "defender's meters. The guard breaks when one is empty.")),
            field<&Guard::breakStun>("breakStun", TY_TEXT("Field", "Break stun"),
                                     TY_TEXT("Field", "How long the defender is stunned when the guard breaks."))
                .time(),
            noteField<Guard>(),
            groupField<Guard>(),
        });
    return described;
}

const Type& AttackRule::type() {
    using namespace fields;
    static const Type described = record<AttackRule>(
        "AttackRule", TY_TEXT("Field", "Attack rule"),
        {
            field<&AttackRule::stance>("stance", TY_TEXT("Field", "Stance"),
                                       TY_TEXT("Field", "The stance that the rule is for. Left out, every stance."))
                .refersTo(ReferenceKind::Stance),
            field<&AttackRule::physics>(
                "physics", TY_TEXT("Field", "Physics"),
                TY_TEXT("Field",
                        "The movement mode that the rule is for: ground, crouch, air or swim. Left out, every mode.")),
            field<&AttackRule::movement>(
                "movement", TY_TEXT("Field", "Movement"),
                TY_TEXT("Field", "The held movement that the rule is for. Left out, every movement.")),
            field<&AttackRule::attack>("attack", TY_TEXT("Field", "Attack"),
                                       TY_TEXT("Field", "What its cells play. With none, they are empty."))
                .refersTo(ReferenceKind::Attack)
                .nullIsEmpty(),
            noteField<AttackRule>(),
            field<&AttackRule::button>("button", TY_TEXT("Field", "Button"),
                                       TY_TEXT("Field", "The button that the rule is for. It may have any name."))
                .refersTo(ReferenceKind::Button),
        });
    return described;
}

const Type& GuardRule::type() {
    using namespace fields;
    static const Type described = record<GuardRule>(
        "GuardRule", TY_TEXT("Field", "Guard rule"),
        {
            field<&GuardRule::stance>("stance", TY_TEXT("Field", "Stance"),
                                      TY_TEXT("Field", "The stance that the rule is for. Left out, every stance."))
                .refersTo(ReferenceKind::Stance),
            field<&GuardRule::movement>(
                "movement", TY_TEXT("Field", "Movement"),
                TY_TEXT("Field", "The held movement that the rule is for. Left out, every movement.")),
            field<&GuardRule::guard>("guard", TY_TEXT("Field", "Guard"),
                                     TY_TEXT("Field", "What its cells play. With none, they are empty."))
                .refersTo(ReferenceKind::Guard)
                .nullIsEmpty(),
            noteField<GuardRule>(),
        });
    return described;
}

const Type& AttackTable::type() {
    using namespace fields;
    static const Type described = record<AttackTable>(
        "Table", TY_TEXT("Field", "Table"),
        {
            nameField<AttackTable>(),
            field<&AttackTable::attacks>(
                "attacks", TY_TEXT("Field", "Attack rules"),
                TY_TEXT("Field",
                        "The most specific rule that matches a cell fills it. On a tie the earlier rule wins.")),
            field<&AttackTable::guards>(
                "guards", TY_TEXT("Field", "Guard rules"),
                TY_TEXT("Field",
                        "The most specific rule that matches a cell fills it. On a tie the earlier rule wins.")),
            noteField<AttackTable>(),
        });
    return described;
}

} // namespace tiltyard::inline model
