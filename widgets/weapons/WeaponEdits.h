#pragma once

#include <QCoreApplication>

#include <optional>

namespace tiltyard::weapons {

class WeaponsViewModel;

/// Edits of the view model's weapon and character, for menus and panels. Each is one undo step.
class WeaponEdits {
    Q_DECLARE_TR_FUNCTIONS(WeaponEdits)

public:
    explicit WeaponEdits(WeaponsViewModel& viewModel) : viewModel_(viewModel) {}

    void suggest(std::optional<int> count);
    void mirror();

    /// Returns how many nodes became bones.
    int addBonesFromNodes();

    /// Each moves an element to another index in its list, and does nothing if either index is out of range.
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
    void setMeshVisible(const std::string& name, bool shown);

    /// Gives the weapon to the scenario's first fighter of this character, or to a new one. Returns its name.
    std::string armFighter();

private:
    WeaponsViewModel& viewModel_;
};

} // namespace tiltyard::weapons
