#include "widgets/scene/SampleNotes.h"

#include "core/io/QtText.h"

#include <algorithm>
#include <array>

namespace tiltyard::scene {

QString translatedNote(const std::string& note) {
    // Word for word as in `resources/samples`.
    static const std::array sampleNotes{
        TY_TEXT("SampleNotes",
                "A fighter hits a dummy, a ball splashes into a pool and a bird flies over a wall to its "
                "goal. Change things while it plays: move the dummy out of reach, raise the ball for a bigger "
                "splash, or drag the bird's goal. Select an event to see why it happened."),
        TY_TEXT("SampleNotes",
                "The sword table fills all 60 attack cells and 15 guard cells. Select a cell in the Attacks "
                "workspace to see it played. The other scenarios show every attack, guard and weapon, and in "
                "\"sparring\" you fight a bot."),
        TY_TEXT("SampleNotes",
                "The priority bug. The bell and the lift are dry and outrank the lake, yet every step in them "
                "splashes: the red stripes mark where. To cure it, set Splash rule to Priority below, or take "
                "the fix in Problems, which cuts the bell out of the lake."),
        TY_TEXT("SampleNotes",
                "The cutaway (Shift+C) takes off the roof. The guard, the pilgrim and the bat find their own way, so "
                "drag their patrol points. Rank the flood above the air pocket, or press Shift+F5 and swim to it."),
        TY_TEXT("SampleNotes",
                "Select the crow to see the path that it will fly, then drag its goal, the slab or the "
                "pillar. The Flyers tab pins a path, shows both flight rules, sets off blasts and maps which "
                "starts arrive. The other scenarios are a low ceiling, a dead end, a chase and a flock."),
        TY_TEXT("SampleNotes",
                "Press Shift+F5 to fight. Every blow, block and roll costs stamina. Lock on, press attack three "
                "times for a combo, hold heavy to charge, and kick a raised guard. Dodge just before the axe lands "
                "to roll through it, then attack out of the roll. Try a shorter invulnerable window on the rolls in"
                " the Attacks workspace."),
        TY_TEXT("SampleNotes",
                "Press Shift+F5 to fight. The direction that you hold picks one of eight cuts, or one of four "
                "guards. Parry just before a blow lands, then attack to riposte. In a wind-up, press heavy to "
                "feint, or back and attack to turn the cut into a thrust: both beat an early parry. Kick a raised "
                "guard."),
        TY_TEXT("SampleNotes",
                "Press Shift+F5 to fight. Three waves attack. Press attack up to four times for a combo, or end it "
                "early with heavy: an uppercut after one slash, a whirlwind after two and a smash after three. "
                "Those cost focus. Heavy alone dashes in, a kick makes room, and rolls are free. The brute cannot "
                "be stunned in mid-swing."),
    };
    const auto found = std::ranges::find_if(sampleNotes, [&note](const Text& text) { return note == text.source; });
    return found == sampleNotes.end() ? io::toQt(note) : io::translated(*found);
}

} // namespace tiltyard::scene
