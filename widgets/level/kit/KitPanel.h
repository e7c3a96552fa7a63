#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <QIcon>
#include <QStackedWidget>

#include <map>

class QLineEdit;
class QListWidget;
class QMimeData;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

class PlaceTool;

/// The palette of the project's kit. A piece is dragged into a view, or clicked and then placed with `PlaceTool`.
class KitPanel : public QStackedWidget {
    Q_OBJECT

public:
    KitPanel(workspace::Editor& editor, PlaceTool& tool);

    /// The name of the piece that a drag from the palette holds.
    static std::optional<std::string> pieceIn(const QMimeData& data);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Thumbnail {
        std::weak_ptr<const Model> model;
        QIcon icon;
    };

    void refresh();
    void filter();
    void hold(int row);
    QIcon iconOf(const std::string& source);

    workspace::Editor& editor_;
    PlaceTool& tool_;
    QLineEdit* search_;
    QListWidget* list_;
    Items<KitPiece> shown_;
    std::map<std::string, Thumbnail> thumbnails_; ///< By source.
};

} // namespace tiltyard::level
