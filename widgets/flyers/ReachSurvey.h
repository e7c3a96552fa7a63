#pragma once

#include "core/analysis/flyers/ReachMap.h"
#include "widgets/flyers/FlyerTools.h"

#include <QObject>

namespace tiltyard {

class Editor;

/// The reach map in the editor: making it in the background, and watching one of its starts in the preview.
class ReachSurvey : public QObject {
    Q_OBJECT

public:
    explicit ReachSurvey(Editor& editor, QObject* parent = nullptr);

    /// It has no cells until one has been made.
    const ReachMap& map() const { return map_; }

    /// Whether the project has changed since the map was made.
    bool stale() const { return stale_; }

    ReachTool& tool() { return tool_; }
    std::optional<std::size_t> watched() const { return watched_; }

    void make(const std::string& flyer);
    void close();
    void watch(std::size_t cell);
    void stopWatching();

signals:
    void made();
    void mapChanged();
    void watching(const std::string& flyer);

private:
    void checkStale();

    Editor& editor_;
    ReachMap map_;
    Project mapped_;
    bool stale_ = false;
    std::optional<std::size_t> watched_;
    ReachTool tool_;
};

} // namespace tiltyard
