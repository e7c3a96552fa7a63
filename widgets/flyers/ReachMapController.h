#pragma once

#include "core/previews/ReachMap.h"
#include "widgets/flyers/FlyerTools.h"

#include <QObject>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::flyers {

/// Computes the reach map in the background, and plays the flight from one of its starts in the preview.
class ReachMapController : public QObject {
    Q_OBJECT

public:
    explicit ReachMapController(workspace::Editor& editor, QObject* parent = nullptr);

    /// Has no cells until one has been computed.
    const previews::ReachMap& map() const { return map_; }

    /// Whether the project has changed since the map was computed.
    bool stale() const { return stale_; }

    ReachTool& tool() { return tool_; }
    std::optional<std::size_t> watched() const { return watched_; }

    void compute(const std::string& flyer);
    void close();
    void watch(std::size_t cell);
    void stopWatching();

signals:
    void computed();
    void mapChanged();
    void watchStarted(const std::string& flyer);

private:
    void updateStale();

    workspace::Editor& editor_;
    previews::ReachMap map_;
    Project mappedProject_;
    bool stale_ = false;
    std::optional<std::size_t> watched_;
    ReachTool tool_;
};

} // namespace tiltyard::flyers
