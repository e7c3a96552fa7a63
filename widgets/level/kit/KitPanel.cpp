#include "widgets/level/kit/KitPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/level/kit/PlaceTool.h"
#include "widgets/render/ThumbnailMesh.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QDrag>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

#include <algorithm>

namespace tiltyard::level {
namespace {

constexpr const char* kitPieceMimeType = "application/x-tiltyard-kit-piece";
constexpr int kitThumbnailSide = 64;

/// From the front, a little from above and from the side.
QImage kitThumbnailOf(const Model& model) {
    constexpr int side = 2 * kitThumbnailSide;
    const Quat turn = rotationFromDegrees({25, 0, 0}) * yawRotation(-30);
    const render::ThumbnailMesh mesh = render::ThumbnailMesh(model, {}, nullptr).transformed(glm::mat4_cast(turn));
    const Vec3 size = mesh.bounds.size();
    const double pixelsPerMetre = 0.94 * side / std::max({size.x, size.y, 1e-6});
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    mesh.paint(image, Vec2(side, side + size.y * pixelsPerMetre) / 2.0, pixelsPerMetre);
    return image;
}

class PieceList : public QListWidget {
protected:
    /// The drag has no picture, since the view shows the piece itself.
    void startDrag(Qt::DropActions /*supported*/) override {
        auto* carried = new QMimeData;
        carried->setData(QLatin1String(kitPieceMimeType), currentItem()->text().toUtf8());
        auto* drag = new QDrag(this);
        drag->setMimeData(carried);
        drag->exec(Qt::CopyAction);
    }
};

} // namespace

KitPanel::KitPanel(workspace::Editor& editor, PlaceTool& tool)
    : editor_(editor), tool_(tool), search_(new QLineEdit), list_(new PieceList) {
    setObjectName(QStringLiteral("kitPanel"));
    // The command itself is made later, with the other imports.
    auto* add = new QAction(controls::icon(QStringLiteral("import")), tr("Add Pieces…"), this);
    add->setObjectName(QStringLiteral("addKitPieces"));
    connect(add, &QAction::triggered, this, [this] { editor_.action(workspace::commands::levelImportKit)->trigger(); });
    auto* empty = new controls::EmptyState(
        QStringLiteral("kit"),
        tr("Add the model files of a kit, such as walls and floors, and drag them into the level."));
    empty->addButton(add);
    addWidget(empty);

    search_->setObjectName(QStringLiteral("kitSearch"));
    search_->setPlaceholderText(tr("Find a piece"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMaximumWidth(220);
    connect(search_, &QLineEdit::textChanged, this, &KitPanel::filter);

    list_->setObjectName(QStringLiteral("kitPieces"));
    list_->setAccessibleName(tr("Pieces of the kit"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({kitThumbnailSide, kitThumbnailSide});
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(list_, signal, this, [this](const QModelIndex& index) { hold(index.row()); });
    }
    connect(&editor, &workspace::Editor::toolChanged, this, [this] {
        if (editor_.tool() != &tool_) {
            list_->clearSelection();
        }
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(search_, 1);
    bar->addWidget(controls::toolButtonFor(add, Qt::ToolButtonTextBesideIcon));
    bar->addStretch();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(list_, 1);
    addWidget(page);

    const document::Document* document = &editor.document();
    connect(document, &document::Document::modelsChanged, this, &KitPanel::refresh);
    connect(document, &document::Document::committed, this, [this] {
        if (editor_.document().project().kit != shown_) {
            refresh();
        }
    });
    connect(document, &document::Document::selectionChanged, this, [this] {
        if (editor_.document().selectedIn("kit")) {
            editor_.showPanel(this);
        }
    });
}

std::optional<std::string> KitPanel::pieceIn(const QMimeData& data) {
    const QLatin1String type(kitPieceMimeType);
    return data.hasFormat(type) ? std::optional(data.data(type).toStdString()) : std::nullopt;
}

void KitPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void KitPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    shown_ = editor_.document().project().kit;
    setCurrentIndex(shown_.empty() ? 0 : 1);
    const int count = static_cast<int>(shown_.size());
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const KitPiece& piece = shown_[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(io::toQt(piece.name));
        item->setIcon(iconOf(piece.source));
        item->setSizeHint({kitThumbnailSide + 48, kitThumbnailSide + fontMetrics().height() + 14});
        item->setToolTip(controls::plainToolTip(io::toQt(piece.source)));
    }
    filter();
}

void KitPanel::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        list_->setRowHidden(row, !list_->item(row)->text().contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void KitPanel::hold(int row) {
    const auto index = static_cast<std::size_t>(row);
    editor_.document().select(Path("kit") / index);
    tool_.hold(shown_[index].name);
    editor_.setTool(&tool_);
    editor_.refreshCommands();
}

QIcon KitPanel::iconOf(const std::string& source) {
    const ModelSet& models = editor_.document().models();
    const SharedModel model = models.find(source);
    if (!model) {
        return models.errorOf(source) != nullptr ? controls::icon(QStringLiteral("warning"), &controls::Theme::warning)
                                                 : controls::icon(QStringLiteral("solid"));
    }
    Thumbnail& thumbnail = thumbnails_[source];
    if (thumbnail.model.lock() != model) {
        thumbnail = {model, controls::icon(QStringLiteral("solid"))};
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, source, model] {
            watcher->deleteLater();
            if (Thumbnail& painted = thumbnails_[source]; painted.model.lock() == model) {
                painted.icon = QPixmap::fromImage(watcher->result());
                refresh();
            }
        });
        watcher->setFuture(document::runInBackground([model] { return kitThumbnailOf(*model); }));
    }
    return thumbnail.icon;
}

} // namespace tiltyard::level
