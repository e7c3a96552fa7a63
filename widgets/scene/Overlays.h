#pragma once

#include <QString>

#include <bitset>
#include <cstdint>
#include <vector>

namespace tiltyard::scene {

/// A part of the scene that can be turned off.
enum class Overlay : std::uint8_t {
    Grid,
    Shadows,
    Wireframe,
    Volumes,
    VolumeLabels,
    PriorityBug,
    MoverPaths,
    Names,
    Health,
    Bodies,
    Goals,
    Bones,
    Ribbons,
    BlockDistance,
    Contacts,
    Effects,
    DamageNumbers,
    Note,
};

struct OverlayEntry {
    Overlay overlay = Overlay::Grid;
    QString id; ///< For the action and the settings, such as "blockDistance".
    QString title;
    QString help;
};

/// Every overlay, in the order of the menu.
std::vector<OverlayEntry> overlayEntries();

/// Which overlays are on. All start on but `Bodies`.
struct Overlays {
    Overlays() { set(Overlay::Bodies, false); }

    bool shows(Overlay overlay) const { return !off_[static_cast<std::size_t>(overlay)]; }
    void set(Overlay overlay, bool shown) { off_[static_cast<std::size_t>(overlay)] = !shown; }

    /// A copy for a workspace that has no use for some of them.
    Overlays without(std::initializer_list<Overlay> overlays) const;

private:
    std::bitset<32> off_;
};

} // namespace tiltyard::scene
