#pragma once

#include "widgets/document/BackgroundTask.h"
#include "widgets/level/routes/RouteAnalysis.h"

#include <QCoreApplication>

#include <memory>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

/// Draws the planned routes of the scenario's fighters and, when it is turned on, the walkable area. Both are worked
/// out in the background after each edit, and the last result stays until the next is there.
class RouteView {
    Q_DECLARE_TR_FUNCTIONS(RouteView)

public:
    explicit RouteView(workspace::Editor& editor);

    void draw(render::RenderList& renderList);

    /// Stops the background work, until it is next drawn.
    void stop();

private:
    /// The fighter whose walkable area is shown: the selected one, else the player, else the first.
    std::string subject() const;
    bool isSelected(const std::string& actor) const;
    void update();
    void drawArea(render::RenderList& renderList, const WalkableArea& area) const;
    void drawLeg(render::RenderList& renderList, const DrawnLeg& leg) const;

    workspace::Editor& editor_;
    bool showsArea_ = false;
    RouteAnalysis analysis_;
    std::shared_ptr<const sim::WorldDef> analysed_; ///< What the running or the last analysis is of.
    std::optional<std::string> analysedArea_;
    document::BackgroundTask task_;
    QObject connections_;
};

} // namespace tiltyard::level
