#include "widgets/shell/PanelScrollArea.h"

#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>

namespace tiltyard::shell {
namespace {

/// A scroll area gives a widget with wrapped text its preferred height. This layout reports the least one instead.
class LeastSizeLayout : public QVBoxLayout {
public:
    LeastSizeLayout(QWidget* holder, QWidget* panel) : QVBoxLayout(holder), panel_(panel) {
        setContentsMargins({});
        setSizeConstraint(SetNoConstraint);
        addWidget(panel);
        if (const auto* pages = qobject_cast<QStackedWidget*>(panel)) {
            connect(pages, &QStackedWidget::currentChanged, holder, &QWidget::updateGeometry);
        }
    }

    QSize minimumSize() const override { return page().minimumSizeHint().expandedTo(page().minimumSize()); }
    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override {
        const QLayout* inner = page().layout();
        return std::max(minimumSize().height(), inner != nullptr ? inner->minimumHeightForWidth(width) : 0);
    }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): the box would use the preferred height.
        panel_->setGeometry(area);
    }

private:
    /// Of a stack, only the page that is shown needs room.
    const QWidget& page() const {
        const auto* pages = qobject_cast<const QStackedWidget*>(panel_);
        return pages != nullptr ? *pages->currentWidget() : *panel_;
    }

    QWidget* panel_;
};

} // namespace

PanelScrollArea::PanelScrollArea(QWidget* panel) {
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    auto* holder = new QWidget;
    new LeastSizeLayout(holder, panel);
    setWidget(holder);
}

} // namespace tiltyard::shell
