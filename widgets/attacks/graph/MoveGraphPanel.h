#pragma once

#include "core/animation/ModelSet.h"
#include "widgets/attacks/graph/GraphView.h"

#include <functional>
#include <map>

class QLabel;
class QMenu;
class QToolButton;

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::attacks {

class AttacksViewModel;

/// Whose moves a graph shows.
struct GraphSubject {
    std::string table;
    Loadout loadout;     ///< For the thumbnails and the lengths of clips.
    std::string fighter; ///< The actor of the preview whose current move lights up.

    bool operator==(const GraphSubject&) const = default;
};

/// The move graph of one table. It shares the document's selection, so the inspector and Delete act on its nodes and
/// arrows. It does no work while it is hidden.
class MoveGraphPanel : public QWidget {
    Q_OBJECT

public:
    /// For the Attacks workspace, whose viewport plays the selected path of links.
    explicit MoveGraphPanel(AttacksViewModel& viewModel);

    /// For a workspace with a scenario of its own. `subject` is asked whenever the preview changes.
    MoveGraphPanel(document::Document& document, scene::Preview& preview, std::function<GraphSubject()> subject);

    GraphView& view() const { return *view_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBar();
    void fillLinkMenu(QMenu& menu);
    void fillContinueMenu(QMenu& menu);
    void showContextMenu(const QPoint& position);

    void refresh();
    void rebuildGraph();
    void showSelection();
    void showPlayingMove();
    QString describe(const GraphPart& part) const;
    QString statusText() const;
    const std::vector<Path>& itemsOf(const GraphPart& part) const;

    /// The node that a new link or a longer combo starts from: the selected one, or the end of the selected arrow.
    std::optional<std::size_t> currentNode() const;

    void pick(const GraphPart& part);
    void extendTo(const GraphPart& part);
    void activate(const GraphPart& part);
    void link(const GraphNode& from, const std::string& to);

    /// Appends the links among `arrows` to `combo`, selects the last and plays them all.
    void playCombo(std::vector<previews::LinkIndex> combo, const std::vector<std::size_t>& arrows);
    bool comboIsSelected() const;
    std::optional<previews::MovePreview> makeComboPreview(const previews::MovePreviewRequest& request);

    struct CachedThumbnail {
        Attack attack;
        std::optional<MoveThumbnail> thumbnail;
    };

    document::Document& document_;
    scene::Preview& preview_;
    std::function<GraphSubject()> askSubject_;
    bool playsCombos_ = false;

    GraphSubject subject_;
    Project shownProject_;
    ModelSet shownModels_;
    bool stale_ = true;
    std::map<std::string, CachedThumbnail> thumbnails_;

    std::optional<GraphPart> current_;
    std::vector<previews::LinkIndex> combo_; ///< It lasts for as long as its last link is selected.
    QString comboOutcome_;

    GraphView* view_;
    QLabel* status_;
    QToolButton* linkButton_ = nullptr;
    QToolButton* continueButton_ = nullptr;
};

} // namespace tiltyard::attacks
