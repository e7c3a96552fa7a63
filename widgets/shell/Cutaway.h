#pragma once

#include "core/geometry/Math.h"
#include "widgets/scene/LevelView.h"

#include <QObject>

class QComboBox;
class QSlider;
class QWidget;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::shell {

class EditorImpl;

/// The commands and the bar that set the preview's `LevelView`: the cutaway, x-ray and wireframe.
/// They apply in the workspaces that show the level.
class Cutaway : public QObject {
    Q_OBJECT

public:
    /// The editor owns it.
    explicit Cutaway(EditorImpl& editor);

private:
    enum class Follow : std::uint8_t { Nothing, Selection, Player };

    void addCommands();
    void makeBar();
    void toggle();
    void fixAt(double height);
    void setFollow(Follow follow);
    void refresh();
    void offerIfRoofed();

    bool showsLevel() const;
    double startingHeight() const;
    double heightOverFloorAt(const Vec3& point) const;
    std::optional<double> heightOverSelection() const;
    std::optional<double> heightOverPlayer() const;

    EditorImpl& editor_;
    bool on_ = false;
    std::optional<double> height_;
    Follow follow_ = Follow::Nothing;
    scene::ViewMode mode_ = scene::ViewMode::Shaded;
    bool offered_ = false;
    std::size_t surveyedSolids_ = 0;

    QWidget* bar_ = nullptr;
    QSlider* slider_ = nullptr;
    controls::NumberEdit* number_ = nullptr;
    QComboBox* followChoice_ = nullptr;
};

} // namespace tiltyard::shell
