#include "core/model/Defaults.h"
#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {
namespace {

template <ActorKind... Kinds>
bool isOneOf(const Actor& actor) {
    return ((actor.kind == Kinds) || ...);
}

bool hasHealth(const Actor& actor) {
    return isPawn(actor.kind);
}

bool isProjectileOrLauncher(const Actor& actor) {
    return isOneOf<ActorKind::Projectile, ActorKind::Launcher>(actor);
}

bool isBot(const Actor& actor) {
    return actor.kind == ActorKind::Fighter && actor.behaviour == Behaviour::Bot;
}

bool repeats(const Actor& actor) {
    return actor.kind == ActorKind::Launcher ||
           (actor.kind == ActorKind::Fighter && actor.behaviour == Behaviour::RepeatAttack);
}

} // namespace

template <>
Type fields::describeOneOf<Move>() {
    return oneOf<Move>(
        {
            alternative<Movement>("direction", TY_TEXT("Field", "Direction"), TY_TEXT("Field", "A movement by name.")),
            alternative<Vec2>("stick", TY_TEXT("Field", "Stick"),
                              TY_TEXT("Field", "How far right and how far forward, each from -1 to 1."))
                .within(-1, 1),
        },
        Layout::Untagged);
}

template <>
Type fields::describeOneOf<Target>() {
    return oneOf<Target>(
        {
            alternative<Vec3>("point", TY_TEXT("Field", "Point"), TY_TEXT("Field", "A fixed place.")).position(),
            alternative<std::string>("actor", TY_TEXT("Field", "Actor"),
                                     TY_TEXT("Field", "Another actor, wherever it goes."))
                .refersTo(ReferenceKind::Actor),
        },
        Layout::Untagged);
}

const Type& ScriptStep::type() {
    using namespace fields;
    static const Type described = record<ScriptStep>(
        "ScriptStep", TY_TEXT("Field", "Step"),
        {
            field<&ScriptStep::at>("at", TY_TEXT("Field", "Time"), TY_TEXT("Field", "When the step takes effect."))
                .time(),
            field<&ScriptStep::move>("move", TY_TEXT("Field", "Move"), TY_TEXT("Field", "The movement that is held."))
                .startsSection(TY_TEXT("Field", "Held until changed")),
            field<&ScriptStep::rise>("rise", TY_TEXT("Field", "Rise"),
                                     TY_TEXT("Field", "Swims up at 1 and down at -1."))
                .within(-1, 1),
            field<&ScriptStep::block>("block", TY_TEXT("Field", "Block"),
                                      TY_TEXT("Field", "Holds the guard up, or lowers it."))
                .fallbackTo<ScriptStep>([](const Project&, const ScriptStep&) { return true; }),
            field<&ScriptStep::crouch>("crouch", TY_TEXT("Field", "Crouch"),
                                       TY_TEXT("Field", "Crouches, or stands up."))
                .fallbackTo<ScriptStep>([](const Project&, const ScriptStep&) { return true; }),
            field<&ScriptStep::walk>("walk", TY_TEXT("Field", "Walk"),
                                     TY_TEXT("Field", "Walks slowly and silently, or runs."))
                .fallbackTo<ScriptStep>([](const Project&, const ScriptStep&) { return true; }),
            field<&ScriptStep::stance>("stance", TY_TEXT("Field", "Stance"),
                                       TY_TEXT("Field", "Changes to this stance."))
                .refersTo(ReferenceKind::Stance),
            field<&ScriptStep::weapon>("weapon", TY_TEXT("Field", "Weapon"),
                                       TY_TEXT("Field", "Changes to this weapon."))
                .refersTo(ReferenceKind::Weapon),
            field<&ScriptStep::yaw>("yaw", TY_TEXT("Field", "Yaw"), TY_TEXT("Field", "Turns to face this way."))
                .angle(),
            field<&ScriptStep::goal>("goal", TY_TEXT("Field", "Goal"),
                                     TY_TEXT("Field", "Where a fighter or a flyer goes.")),
            field<&ScriptStep::patrol>(
                "patrol", TY_TEXT("Field", "Patrol"),
                TY_TEXT("Field", "Points that a fighter or a flyer visits in turn, again and again."))
                .position(),
            field<&ScriptStep::flee>("flee", TY_TEXT("Field", "Flee"),
                                     TY_TEXT("Field", "What a flyer flies away from.")),
            field<&ScriptStep::wander>("wander", TY_TEXT("Field", "Wander"),
                                       TY_TEXT("Field", "A flyer roams between random points, or stops doing so."))
                .fallbackTo<ScriptStep>([](const Project&, const ScriptStep&) { return true; }),
            field<&ScriptStep::hold>("hold", TY_TEXT("Field", "Hold"),
                                     TY_TEXT("Field", "Presses this button and keeps it down."))
                .refersTo(ReferenceKind::Button),
            field<&ScriptStep::release>("release", TY_TEXT("Field", "Release"),
                                        TY_TEXT("Field", "Lets this button up."))
                .refersTo(ReferenceKind::Button),
            field<&ScriptStep::lockOn>("lockOn", TY_TEXT("Field", "Lock on"),
                                       TY_TEXT("Field", "Keeps facing this actor. None ends the lock."))
                .refersTo(ReferenceKind::Actor)
                .nullIsEmpty(),
            field<&ScriptStep::attack>("attack", TY_TEXT("Field", "Attack"),
                                       TY_TEXT("Field", "Presses the attack button."))
                .startsSection(TY_TEXT("Field", "Once")),
            field<&ScriptStep::press>("press", TY_TEXT("Field", "Press"),
                                      TY_TEXT("Field", "Presses this button and lets it up at once."))
                .refersTo(ReferenceKind::Button),
            field<&ScriptStep::jump>("jump", TY_TEXT("Field", "Jump"), TY_TEXT("Field", "Presses the jump button.")),
            field<&ScriptStep::dodge>("dodge", TY_TEXT("Field", "Dodge"), TY_TEXT("Field", "Dodges in this direction."))
                .fallbackTo<ScriptStep>([](const Project&, const ScriptStep&) { return Movement::Back; }),
            field<&ScriptStep::impulse>("impulse", TY_TEXT("Field", "Impulse"),
                                        TY_TEXT("Field", "Is added to the velocity."))
                .velocity(),
            field<&ScriptStep::teleport>("teleport", TY_TEXT("Field", "Teleport"),
                                         TY_TEXT("Field", "Puts the actor's lowest point here."))
                .position(),
            noteField<ScriptStep>(),
        });
    return described;
}

namespace {

/// Appends the projectile, control and editor fields to an actor's type.
Type withBehaviourFields(Type actor) {
    using namespace fields;
    const std::initializer_list<Field> behaviourFields{
        field<&Actor::onTouch>("onTouch", TY_TEXT("Field", "On touch"),
                               TY_TEXT("Field", "What it does when a weapon touches it."))
            .onlyIf<Actor, isProjectileOrLauncher>()
            .startsSection(TY_TEXT("Field", "Projectile")),
        field<&Actor::blastDamage>("blastDamage", TY_TEXT("Field", "Blast damage"),
                                   TY_TEXT("Field", "The damage at the middle of its explosion."))
            .within(0, 1e6)
            .onlyIf<Actor, isProjectileOrLauncher>(),
        field<&Actor::blastRadius>("blastRadius", TY_TEXT("Field", "Blast radius"),
                                   TY_TEXT("Field", "How far its explosion reaches."))
            .size()
            .onlyIf<Actor, isProjectileOrLauncher>(),
        field<&Actor::blastSpeed>("blastSpeed", TY_TEXT("Field", "Blast speed"),
                                  TY_TEXT("Field", "The push at the middle of its explosion."))
            .speed()
            .onlyIf<Actor, isProjectileOrLauncher>(),
        field<&Actor::behaviour>("behaviour", TY_TEXT("Field", "Behaviour"),
                                 TY_TEXT("Field", "What it does besides its script."))
            .onlyIf<Actor, isOneOf<ActorKind::Fighter>>()
            .startsSection(TY_TEXT("Field", "Control")),
        field<&Actor::interval>("interval", TY_TEXT("Field", "Interval"),
                                TY_TEXT("Field", "The time between repeated attacks, or between a launcher's shots."))
            .in(Unit::Seconds)
            .within(0.01, maxSeconds)
            .onlyIf<Actor, repeats>(),
        field<&Actor::reactionTime>("reactionTime", TY_TEXT("Field", "Reaction time"),
                                    TY_TEXT("Field", "How long a bot takes to notice what its opponent does."))
            .time()
            .onlyIf<Actor, isBot>(),
        field<&Actor::aggression>("aggression", TY_TEXT("Field", "Aggression"),
                                  TY_TEXT("Field", "At 0 a bot only guards, and at 1 it attacks whenever it can."))
            .within(0, 1)
            .onlyIf<Actor, isBot>(),
        field<&Actor::sightRange>("sightRange", TY_TEXT("Field", "Sight range"),
                                  TY_TEXT("Field", "How far a bot sees. Left out, there is no limit."))
            .in(Unit::Metres)
            .within(0, 1e6)
            .onlyIf<Actor, isBot>(),
        field<&Actor::fieldOfView>("fieldOfView", TY_TEXT("Field", "Field of view"),
                                   TY_TEXT("Field", "The angle, centred on its facing, in which a bot notices a foe."))
            .in(Unit::Degrees)
            .within(0, 360)
            .onlyIf<Actor, isBot>(),
        field<&Actor::hearingRange>(
            "hearingRange", TY_TEXT("Field", "Hearing range"),
            TY_TEXT("Field", "How far a bot hears a foe run or swing, even through walls. It always hears splashes."))
            .in(Unit::Metres)
            .within(0, 1e6)
            .onlyIf<Actor, isBot>(),
        field<&Actor::forgetAfter>(
            "forgetAfter", TY_TEXT("Field", "Forget after"),
            TY_TEXT("Field", "How long a bot hunts a foe that it neither sees nor hears, before it goes back to its "
                             "patrol or post. Left out, it never loses track."))
            .time()
            .onlyIf<Actor, isBot>(),
        field<&Actor::chaseRange>(
            "chaseRange", TY_TEXT("Field", "Chase range"),
            TY_TEXT("Field", "How far from its patrol or post a bot follows a foe, before it goes back. Left out, "
                             "there is no limit."))
            .in(Unit::Metres)
            .within(0, 1e6)
            .onlyIf<Actor, isBot>(),
        field<&Actor::script>("script", TY_TEXT("Field", "Script"),
                              TY_TEXT("Field", "Its inputs, each at its own time.")),
        groupField<Actor>(),
        hiddenField<Actor>(),
        lockedField<Actor>(),
        noteField<Actor>(),
    };
    actor.fields.insert(actor.fields.end(), behaviourFields);
    return actor;
}

} // namespace

const Type& Actor::type() {
    using namespace fields;
    static const Type described = withBehaviourFields(record<Actor>(
        "Actor", TY_TEXT("Field", "Actor"),
        {
            nameField<Actor>(),
            field<&Actor::kind>("kind", TY_TEXT("Field", "Kind"), TY_TEXT("Field", "The kind of actor.")).required(),
            field<&Actor::character>("character", TY_TEXT("Field", "Character"),
                                     TY_TEXT("Field", "Its model and size. A fighter without one is the mannequin."))
                .refersTo(ReferenceKind::Character)
                .onlyIf<Actor, isOneOf<ActorKind::Fighter, ActorKind::Dummy>>(),
            field<&Actor::weapon>(
                "weapon", TY_TEXT("Field", "Weapon"),
                TY_TEXT("Field", "What it holds in its right hand. This weapon's table chooses its attacks."))
                .refersTo(ReferenceKind::Weapon)
                .onlyIf<Actor, isOneOf<ActorKind::Fighter, ActorKind::Dummy>>(),
            field<&Actor::offhand>("offhand", TY_TEXT("Field", "Off hand"),
                                   TY_TEXT("Field", "What it holds in its left hand."))
                .refersTo(ReferenceKind::Weapon)
                .onlyIf<Actor, isOneOf<ActorKind::Fighter, ActorKind::Dummy>>(),
            field<&Actor::stance>("stance", TY_TEXT("Field", "Stance"),
                                  TY_TEXT("Field", "The stance that it starts in. Left out, medium or else the first."))
                .refersTo(ReferenceKind::Stance)
                .onlyIf<Actor, isOneOf<ActorKind::Fighter>>(),
            field<&Actor::flyer>("flyer", TY_TEXT("Field", "Flyer type"),
                                 TY_TEXT("Field", "Its size and how it flies."))
                .refersTo(ReferenceKind::FlyerType)
                .onlyIf<Actor, isOneOf<ActorKind::Flyer>>(),
            field<&Actor::team>(
                "team", TY_TEXT("Field", "Team"),
                TY_TEXT(
                    "Field",
                    "Blades pass through their own team unless friendly fire is on. With no team it has no allies.")),
            field<&Actor::player>("player", TY_TEXT("Field", "Player start"),
                                  TY_TEXT("Field", "The fighter that you control in a playtest."))
                .onlyIf<Actor, isOneOf<ActorKind::Fighter>>(),
            field<&Actor::position>("position", TY_TEXT("Field", "Position"),
                                    TY_TEXT("Field", "Where its lowest point starts."))
                .position()
                .startsSection(TY_TEXT("Field", "Start")),
            field<&Actor::yaw>("yaw", TY_TEXT("Field", "Yaw"),
                               TY_TEXT("Field", "Which way it faces: +Z at 0 and +X at 90."))
                .angle(),
            field<&Actor::velocity>(
                "velocity", TY_TEXT("Field", "Velocity"),
                TY_TEXT("Field", "Its velocity at the start. A launcher gives this to its projectiles."))
                .velocity(),
            field<&Actor::appearAt>("appearAt", TY_TEXT("Field", "Appears at"),
                                    TY_TEXT("Field", "When it enters the world."))
                .time(),
            field<&Actor::radius>("radius", TY_TEXT("Field", "Radius"),
                                  TY_TEXT("Field", "The radius of its capsule. Left out, its character's or type's."))
                .size()
                .fallbackTo<Actor>([](const Project& project, const Actor& actor) { return radiusOf(project, actor); })
                .startsSection(TY_TEXT("Field", "Body")),
            field<&Actor::height>(
                "height", TY_TEXT("Field", "Height"),
                TY_TEXT("Field", "The total height of its capsule. Left out, its character's or type's."))
                .size()
                .fallbackTo<Actor>([](const Project& project, const Actor& actor) { return heightOf(project, actor); }),
            field<&Actor::health>("health", TY_TEXT("Field", "Health"),
                                  TY_TEXT("Field", "It dies when it has taken this much damage."))
                .positiveUpTo(1e12)
                .onlyIf<Actor, hasHealth>(),
            field<&Actor::mass>("mass", TY_TEXT("Field", "Mass"),
                                TY_TEXT("Field", "A heavier body makes a bigger splash."))
                .in(Unit::Kilograms)
                .positiveUpTo(1e9),
            field<&Actor::bounce>("bounce", TY_TEXT("Field", "Bounce"),
                                  TY_TEXT("Field", "The share of its speed that it keeps when it strikes a solid."))
                .in(Unit::Multiplier)
                .within(0, 1)
                .onlyIf<Actor, isOneOf<ActorKind::Prop, ActorKind::Pickup>>(),
            field<&Actor::buoyancy>("buoyancy", TY_TEXT("Field", "Buoyancy"),
                                    TY_TEXT("Field", "The share of gravity that water cancels. Above 1 it floats."))
                .in(Unit::Multiplier)
                .within(0, 100)
                .fallbackTo<Actor>(
                    [](const Project& project, const Actor& actor) { return buoyancyOf(project, actor); }),
            field<&Actor::destroyedByPain>("destroyedByPain", TY_TEXT("Field", "Destroyed by pain"),
                                           TY_TEXT("Field", "A volume that does damage removes it.")),
        }));
    return described;
}

} // namespace tiltyard::inline model
