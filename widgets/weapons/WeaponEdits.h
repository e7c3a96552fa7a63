#pragma once

#include <QCoreApplication>

#include <optional>

namespace tiltyard {

class Workbench;

/// What the menus and panels do to the weapon and character on the bench. Each is one undo step.
class WeaponEdits {
    Q_DECLARE_TR_FUNCTIONS(WeaponEdits)

public:
    explicit WeaponEdits(Workbench& bench) : bench_(bench) {}

    void suggest(std::optional<int> count);
    void mirror();

    /// Returns how many nodes became bones.
    int takeNodes();

    /// Each moves an element to another place in its list, and does nothing if either is past the end.
    void moveBone(std::size_t from, std::size_t to);
    void moveTrace(std::size_t from, std::size_t to);

    void removeBones();
    void removeTrace(std::size_t index);

    /// Returns false, and changes nothing, if the name is empty or taken.
    bool renameBone(std::size_t index, const std::string& name);

    void flipGrip();
    void clearPaint();
    void fitGrip();
    void suggestZones();
    void showMesh(const std::string& name, bool shown);

    /// Gives the weapon to the scenario's first fighter of this character, or to a new one. Returns its name.
    std::string armFighter();

private:
    Workbench& bench_;
};

} // namespace tiltyard
