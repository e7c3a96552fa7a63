#include "widgets/shell/PanelDock.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace tiltyard::shell {

/// A dock takes its title's height from the size hint, even while the title is hidden.
class PanelDock::TitleBar : public QWidget {
public:
    TitleBar(const PanelDock& dock, const QList<QAction*>& actions) {
        auto* title = new controls::ElidedLabel(dock.windowTitle());
        controls::setWidgetStyle(title, controls::WidgetStyle::Muted);
        connect(&dock, &QWidget::windowTitleChanged, title, &QLabel::setText);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 2, 4, 0);
        row->setSpacing(2);
        row->addWidget(title, 1);
        for (QAction* action : actions) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setObjectName(action->objectName());
            button->setProperty("compact", true);
            button->setIconSize({13, 13});
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
        setAutoFillBackground(true);
    }

    QSize sizeHint() const override { return isHidden() ? QSize(0, 0) : QWidget::sizeHint(); }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

PanelDock::PanelDock(const QString& name, const QString& title, QWidget* content,
                     std::optional<workspace::WorkspaceId> workspace)
    : QDockWidget(title), name_(name), content_(content), workspace_(workspace),
      float_(new QAction(controls::icon(QStringLiteral("float")), tr("Float"), this)),
      close_(new QAction(controls::icon(QStringLiteral("close")), tr("Close"), this)) {
    setObjectName(QLatin1String("dock.") + name);
    float_->setObjectName(QLatin1String("float.") + name);
    close_->setObjectName(QLatin1String("close.") + name);
    titleBar_ = new TitleBar(*this, {float_, close_});
    setTitleBarWidget(titleBar_);

    // The frame keeps the dock's limits the same whether or not the content is shown.
    auto* frame = new QWidget;
    frame->setAutoFillBackground(true);
    frame->setMinimumSize(content->minimumSize().expandedTo({150, 70}));
    auto* fill = new QVBoxLayout(frame);
    fill->setContentsMargins({});
    fill->addWidget(content);
    content->hide();
    setWidget(frame);

    connect(float_, &QAction::triggered, this, [this] { setFloating(!isFloating()); });
    connect(close_, &QAction::triggered, this, &QWidget::close);
    connect(this, &QDockWidget::topLevelChanged, this,
            [this](bool floating) { float_->setText(floating ? tr("Dock") : tr("Float")); });
    connect(this, &QDockWidget::topLevelChanged, this, &PanelDock::placementChanged);
    connect(this, &QDockWidget::dockLocationChanged, this, &PanelDock::placementChanged);
}

bool PanelDock::inFront() const {
    return !isHidden() && (isFloating() || geometry().right() >= 0);
}

void PanelDock::refresh(bool tabbed) {
    content_->setVisible(inFront());
    if (titleBar_->isHidden() != tabbed) {
        titleBar_->setHidden(tabbed);
        layout()->invalidate();
        updateGeometry();
    }
}

// Qt drags tabs only with `GroupedDragging`, whose floating groups are not restored reliably before Qt 6.6.
void PanelDock::startDrag(const QPoint& pointer) {
    const QPoint grip(40, 10);
    setFloating(true);
    refresh(false);
    resize(std::min(width(), 820), std::max(height(), 320));
    layout()->activate();
    move(pointer - grip);
    const auto send = [&](QEvent::Type type, Qt::MouseButton button, const QPoint& offset) {
        QMouseEvent mouse(type, grip + offset, pointer + offset, button, Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(this, &mouse);
    };
    send(QEvent::MouseButtonPress, Qt::LeftButton, {});
    send(QEvent::MouseMove, Qt::NoButton, {QApplication::startDragDistance() + 1, 0});
}

void PanelDock::showMenu(const QPoint& onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({float_, close_});
    menu->popup(onScreen);
}

void PanelDock::paintEvent(QPaintEvent* /*event*/) {
    // It shows as the border of a floating dock, by which that is resized.
    QPainter(this).fillRect(rect(), isFloating() ? controls::theme().border : controls::theme().panel);
}

bool PanelDock::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::ShowToParent || type == QEvent::HideToParent) {
        emit placementChanged();
    } else if (type == QEvent::ContextMenu) {
        if (const auto* asked = static_cast<QContextMenuEvent*>(event); titleBar_->geometry().contains(asked->pos())) {
            showMenu(asked->globalPos());
        }
        return true;
    } else if (type == QEvent::KeyPress && isFloating() && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        // Keys go no further than their own window.
        return QApplication::sendEvent(parentWidget(), event);
    }
    return QDockWidget::event(event);
}

} // namespace tiltyard::shell
