#pragma once

#include "widgets/workspace/WorkspaceId.h"

#include <QSplitter>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace tiltyard::viewport {
class Viewport;
} // namespace tiltyard::viewport

namespace tiltyard::shell {

/// Its value is the number of views.
enum class ViewSplit : std::uint8_t { One = 1, Two = 2, Four = 4 };

/// The viewport's views in reading order, with dividers that can be dragged. The first is the main view, and the others
/// are made when they are first shown. Each workspace has its own split, which is kept in the settings.
class ViewGrid : public QSplitter {
    Q_OBJECT

public:
    ViewGrid();

    /// Those made so far, shown or not.
    const std::vector<viewport::Viewport*>& views() const { return views_; }
    viewport::Viewport& mainView() const { return *views_.front(); }
    std::size_t shownCount() const { return mainViewOnly_ ? 1 : static_cast<std::size_t>(split_); }

    ViewSplit split() const { return split_; }
    void setSplit(ViewSplit split);

    /// Brings back the split of that workspace.
    void showWorkspace(workspace::WorkspaceId id);

    /// One view, and the dividers in the middle.
    void reset();

    /// For play mode. The split is kept.
    void setMainViewOnly(bool only);

signals:
    void viewAdded(tiltyard::viewport::Viewport* view);
    void shownViewsChanged();

private:
    void addView();
    void arrange();
    void placeDividers();
    void save() const;

    std::array<QSplitter*, 2> columns_{};
    std::vector<viewport::Viewport*> views_;
    std::optional<workspace::WorkspaceId> workspace_;
    ViewSplit split_ = ViewSplit::One;
    QPointF dividers_{0.5, 0.5}; ///< As fractions of the width and the height.
    bool mainViewOnly_ = false;
};

} // namespace tiltyard::shell
