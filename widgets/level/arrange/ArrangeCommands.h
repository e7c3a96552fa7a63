#pragma once

#include "widgets/level/arrange/MeasureTool.h"
#include "widgets/tools/Handle.h"

#include <QObject>

#include <span>

namespace tiltyard::inline geometry {
struct Bounds;
} // namespace tiltyard::inline geometry

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

class PlaceTool;

/// The commands of Edit > Arrange.
class ArrangeCommands : public QObject {
    Q_OBJECT

public:
    /// While `placeTool` is in use, a quarter turn is of the piece that it holds.
    ArrangeCommands(workspace::Editor& editor, PlaceTool& placeTool);

private:
    using Offsets = std::function<std::vector<Vec3>(std::span<const Bounds>)>;

    void addAlignCommands();
    void addOffsetCommand(const QString& id, const QString& text, const QString& help, std::size_t minSelected,
                          bool startsGroup, const Offsets& offsets);
    void dropToFloor();
    void turn(double degrees);

    std::vector<tools::Handle> selectedHandles() const;
    std::size_t selectedCount() const;

    workspace::Editor& editor_;
    PlaceTool& placeTool_;
    MeasureTool measureTool_;
};

} // namespace tiltyard::level
