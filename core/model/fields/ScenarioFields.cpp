#include "core/model/fields/FieldBuilder.h"

namespace tiltyard::inline model {
namespace {

template <EventKind... Kinds>
bool isAbout(const Expectation& expectation) {
    return ((expectation.event == Kinds) || ...);
}

} // namespace

const Type& Blast::type() {
    using namespace fields;
    static const Type described = record<Blast>(
        "Blast", TY_TEXT("Field", "Blast"),
        {
            field<&Blast::at>("at", TY_TEXT("Field", "Time"), TY_TEXT("Field", "When it goes off.")).time(),
            field<&Blast::position>("position", TY_TEXT("Field", "Position"), TY_TEXT("Field", "Where its middle is."))
                .position(),
            field<&Blast::radius>("radius", TY_TEXT("Field", "Radius"),
                                  TY_TEXT("Field", "How far it reaches. Its effect fades to nothing there."))
                .size(),
            field<&Blast::speed>("speed", TY_TEXT("Field", "Speed"), TY_TEXT("Field", "The push at its middle."))
                .speed(),
            field<&Blast::damage>("damage", TY_TEXT("Field", "Damage"), TY_TEXT("Field", "The damage at its middle."))
                .within(0, 1e6),
            noteField<Blast>(),
        });
    return described;
}

const Type& Expectation::type() {
    using namespace fields;
    static const Type described = record<Expectation>(
        "Expectation", TY_TEXT("Field", "Expectation"),
        {
            field<&Expectation::event>("event", TY_TEXT("Field", "Event"),
                                       TY_TEXT("Field", "The kind of event that is counted."))
                .required(),
            field<&Expectation::actor>("actor", TY_TEXT("Field", "Actor"),
                                       TY_TEXT("Field", "Counts only this actor's events."))
                .refersTo(ReferenceKind::Actor),
            field<&Expectation::target>("target", TY_TEXT("Field", "Target"),
                                        TY_TEXT("Field", "Counts only events with this target."))
                .refersTo(ReferenceKind::Actor)
                .onlyIf<Expectation, isAbout<EventKind::Hit, EventKind::Block, EventKind::Parry, EventKind::Evade,
                                             EventKind::GuardBreak, EventKind::Touch>>(),
            field<&Expectation::attack>("attack", TY_TEXT("Field", "Attack"),
                                        TY_TEXT("Field", "Counts only swings of this attack."))
                .refersTo(ReferenceKind::Attack)
                .onlyIf<Expectation, isAbout<EventKind::Swing>>(),
            field<&Expectation::stance>("stance", TY_TEXT("Field", "Stance"),
                                        TY_TEXT("Field", "Counts only swings in this stance."))
                .refersTo(ReferenceKind::Stance)
                .onlyIf<Expectation, isAbout<EventKind::Swing>>(),
            field<&Expectation::physics>("physics", TY_TEXT("Field", "Physics"),
                                         TY_TEXT("Field", "Counts only swings in this movement mode."))
                .onlyIf<Expectation, isAbout<EventKind::Swing>>(),
            field<&Expectation::movement>("movement", TY_TEXT("Field", "Movement"),
                                          TY_TEXT("Field", "Counts only swings with this movement."))
                .onlyIf<Expectation, isAbout<EventKind::Swing>>(),
            field<&Expectation::outcome>("outcome", TY_TEXT("Field", "Outcome"),
                                         TY_TEXT("Field", "Counts only swings that end this way."))
                .onlyIf<Expectation, isAbout<EventKind::SwingEnd>>(),
            field<&Expectation::hits>("hits", TY_TEXT("Field", "Hits"),
                                      TY_TEXT("Field", "Counts only swings with this many hits."))
                .within(0, 1e6)
                .onlyIf<Expectation, isAbout<EventKind::SwingEnd>>(),
            field<&Expectation::damage>("damage", TY_TEXT("Field", "Damage"),
                                        TY_TEXT("Field", "Counts only events with this damage."))
                .onlyIf<Expectation, isAbout<EventKind::Hit, EventKind::Block, EventKind::Pain>>(),
            field<&Expectation::solid>("solid", TY_TEXT("Field", "Solid"),
                                       TY_TEXT("Field", "Counts only contacts with this solid."))
                .refersTo(ReferenceKind::Solid)
                .onlyIf<Expectation, isAbout<EventKind::Wall>>(),
            field<&Expectation::surface>("surface", TY_TEXT("Field", "Surface"),
                                         TY_TEXT("Field", "Counts only events on this surface."))
                .onlyIf<Expectation, isAbout<EventKind::Wall, EventKind::Footstep>>(),
            field<&Expectation::volume>("volume", TY_TEXT("Field", "Volume"),
                                        TY_TEXT("Field", "Counts only events in this volume."))
                .refersTo(ReferenceKind::Volume)
                .onlyIf<Expectation, isAbout<EventKind::Splash, EventKind::Pain>>(),
            field<&Expectation::from>(
                "from", TY_TEXT("Field", "From"),
                TY_TEXT("Field", "Counts only changes out of this volume. None is the default volume."))
                .refersTo(ReferenceKind::Volume)
                .nullIsEmpty()
                .onlyIf<Expectation, isAbout<EventKind::Volume>>(),
            field<&Expectation::to>(
                "to", TY_TEXT("Field", "To"),
                TY_TEXT("Field", "Counts only changes into this volume. None is the default volume."))
                .refersTo(ReferenceKind::Volume)
                .nullIsEmpty()
                .onlyIf<Expectation, isAbout<EventKind::Volume>>(),
            field<&Expectation::wet>("wet", TY_TEXT("Field", "Wet"),
                                     TY_TEXT("Field", "Counts only wet steps, or only dry ones."))
                .onlyIf<Expectation, isAbout<EventKind::Footstep>>(),
            field<&Expectation::phase>("phase", TY_TEXT("Field", "Phase"),
                                       TY_TEXT("Field", "Counts only splashes on the way in, or only on the way out."))
                .onlyIf<Expectation, isAbout<EventKind::Splash>>(),
            field<&Expectation::size>("size", TY_TEXT("Field", "Size"),
                                      TY_TEXT("Field", "Counts only splashes of this size."))
                .within(0, 1)
                .onlyIf<Expectation, isAbout<EventKind::Splash>>(),
            field<&Expectation::cause>("cause", TY_TEXT("Field", "Cause"),
                                       TY_TEXT("Field", "Counts only events with this cause."))
                .onlyIf<Expectation, isAbout<EventKind::Death, EventKind::Removed>>(),
            field<&Expectation::side>("side", TY_TEXT("Field", "Side"),
                                      TY_TEXT("Field", "Counts only passes on this side."))
                .onlyIf<Expectation, isAbout<EventKind::Scale>>(),
            field<&Expectation::location>("location", TY_TEXT("Field", "Location"),
                                          TY_TEXT("Field", "Counts only arrivals at the place of this name."))
                .nullIsEmpty()
                .onlyIf<Expectation, isAbout<EventKind::Location>>(),
            field<&Expectation::name>("name", TY_TEXT("Field", "Cue"),
                                      TY_TEXT("Field", "Counts only cues of this name."))
                .onlyIf<Expectation, isAbout<EventKind::Cue>>(),
            field<&Expectation::point>("point", TY_TEXT("Field", "Point"),
                                       TY_TEXT("Field", "Counts only events at this place."))
                .position(),
            field<&Expectation::t>("t", TY_TEXT("Field", "Time"), TY_TEXT("Field", "Counts only events at this time."))
                .time(),
            field<&Expectation::after>("after", TY_TEXT("Field", "After"),
                                       TY_TEXT("Field", "Counts only events from this time on."))
                .time(),
            field<&Expectation::before>("before", TY_TEXT("Field", "Before"),
                                        TY_TEXT("Field", "Counts only events up to this time."))
                .time(),
            field<&Expectation::count>("count", TY_TEXT("Field", "Exactly"),
                                       TY_TEXT("Field", "The number of events that there must be."))
                .within(0, 1e9)
                .fallbackTo<Expectation>([](const Project&, const Expectation&) { return 1; })
                .startsSection(TY_TEXT("Field", "How many")),
            field<&Expectation::min>("min", TY_TEXT("Field", "At least"),
                                     TY_TEXT("Field", "The fewest events that there may be."))
                .within(0, 1e9)
                .fallbackTo<Expectation>([](const Project&, const Expectation&) { return 1; }),
            field<&Expectation::max>("max", TY_TEXT("Field", "At most"),
                                     TY_TEXT("Field", "The most events that there may be."))
                .within(0, 1e9)
                .fallbackTo<Expectation>([](const Project&, const Expectation&) { return 1; }),
            noteField<Expectation>(),
        });
    return described;
}

const Type& Scenario::type() {
    using namespace fields;
    static const Type described = record<Scenario>(
        "Scenario", TY_TEXT("Field", "Scenario"),
        {
            nameField<Scenario>(),
            field<&Scenario::duration>("duration", TY_TEXT("Field", "Duration"), TY_TEXT("Field", "How long it runs."))
                .time(),
            field<&Scenario::seed>("seed", TY_TEXT("Field", "Seed"),
                                   TY_TEXT("Field", "Seeds the random numbers. The same seed gives the same run."))
                .within(-2147483648.0, 2147483647.0),
            field<&Scenario::actors>("actors", TY_TEXT("Field", "Actors"),
                                     TY_TEXT("Field", "Everything that moves or can be hit.")),
            field<&Scenario::blasts>("blasts", TY_TEXT("Field", "Blasts"),
                                     TY_TEXT("Field", "Explosions at set times.")),
            field<&Scenario::expect>("expect", TY_TEXT("Field", "Expectations"),
                                     TY_TEXT("Field", "What must happen for the scenario to pass.")),
            noteField<Scenario>(),
        });
    return described;
}

} // namespace tiltyard::inline model
