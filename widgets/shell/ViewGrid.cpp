#include "widgets/shell/ViewGrid.h"

#include "widgets/viewport/Viewport.h"

#include <QSettings>

#include <algorithm>

namespace tiltyard::shell {
namespace {

QString viewsKey(workspace::WorkspaceId id, const char* name) {
    return QStringLiteral("layout/views/%1/%2").arg(keyOf(id), QLatin1String(name));
}

double dividerOf(const QSplitter& splitter) {
    const QList<int> sizes = splitter.sizes();
    return 1.0 * sizes.front() / std::max(sizes.front() + sizes.back(), 1);
}

void setDivider(QSplitter& splitter, double fraction) {
    constexpr int whole = 100'000;
    const int first = static_cast<int>(std::clamp(fraction, 0.05, 0.95) * whole);
    splitter.setSizes({first, whole - first});
}

} // namespace

ViewGrid::ViewGrid() {
    setObjectName(QStringLiteral("viewGrid"));
    for (QSplitter*& column : columns_) {
        column = new QSplitter(Qt::Vertical);
        addWidget(column);
        connect(column, &QSplitter::splitterMoved, this, [this, moved = column] {
            dividers_.setY(dividerOf(*moved));
            (moved == columns_[0] ? columns_[1] : columns_[0])->setSizes(moved->sizes());
            save();
        });
    }
    connect(this, &QSplitter::splitterMoved, this, [this] {
        dividers_.setX(dividerOf(*this));
        save();
    });
    // Qt widens a thinner handle by laying it over its neighbours, which native windows would cover.
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), columns_[0], columns_[1]}) {
        splitter->setHandleWidth(5);
        splitter->setChildrenCollapsible(false);
    }
    arrange();
}

void ViewGrid::setSplit(ViewSplit split) {
    split_ = split;
    save();
    arrange();
}

void ViewGrid::showWorkspace(workspace::WorkspaceId id) {
    workspace_ = id;
    const QSettings settings;
    const int count = settings.value(viewsKey(id, "count")).toInt();
    split_ = count == 4 ? ViewSplit::Four : count == 2 ? ViewSplit::Two : ViewSplit::One;
    dividers_ = settings.value(viewsKey(id, "dividers"), QPointF(0.5, 0.5)).toPointF();
    arrange();
}

void ViewGrid::reset() {
    dividers_ = {0.5, 0.5};
    setSplit(ViewSplit::One);
}

void ViewGrid::setMainViewOnly(bool only) {
    mainViewOnly_ = only;
    arrange();
}

void ViewGrid::addView() {
    const bool main = views_.empty();
    auto* view = new viewport::Viewport(main ? viewport::Viewport::Role::Main : viewport::Viewport::Role::Secondary);
    columns_[views_.size() % 2]->addWidget(view);
    views_.push_back(view);
    if (!main) {
        view->setObjectName(view->objectName() + QString::number(views_.size()));
        view->setAccessibleName(tr("3D view %1").arg(views_.size()));
        view->setSmoothEdges(mainView().smoothEdges());
    }
    emit viewAdded(view);
}

void ViewGrid::arrange() {
    while (views_.size() < shownCount()) {
        addView();
    }
    for (std::size_t i = 0; i < views_.size(); ++i) {
        if (i >= shownCount() && views_[i]->hasFocus()) {
            mainView().setFocus();
        }
        views_[i]->setVisible(i < shownCount());
    }
    columns_[1]->setVisible(shownCount() > 1);
    placeDividers();
    emit shownViewsChanged();
}

void ViewGrid::placeDividers() {
    setDivider(*this, dividers_.x());
    for (QSplitter* column : columns_) {
        setDivider(*column, dividers_.y());
    }
}

void ViewGrid::save() const {
    if (workspace_) {
        QSettings settings;
        settings.setValue(viewsKey(*workspace_, "count"), static_cast<int>(split_));
        settings.setValue(viewsKey(*workspace_, "dividers"), dividers_);
    }
}

} // namespace tiltyard::shell
