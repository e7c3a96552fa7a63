#include "widgets/workspace/OutlineDelegate.h"

#include "core/validation/Validation.h"
#include "widgets/controls/Icons.h"
#include "widgets/workspace/OutlineModel.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tiltyard::workspace {
namespace {

constexpr int badgeWidth = 21;

bool isListHeading(const QModelIndex& index) {
    return !index.flags().testFlag(Qt::ItemIsSelectable);
}

} // namespace

QRect OutlineDelegate::badgeRect(const QRect& row, int fromRight) {
    return {row.right() - 2 - (fromRight + 1) * badgeWidth, row.top(), badgeWidth, row.height()};
}

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const QVariant hidden = index.data(OutlineModel::Hidden);
    const bool locked = index.data(OutlineModel::Locked).toBool();
    std::vector<QIcon> badges;
    if (isListHeading(index)) {
        badges.push_back(
            controls::icon(QStringLiteral("add"), hovered ? &controls::Theme::text : &controls::Theme::mutedText));
    } else if (hidden.isValid() && (hovered || hidden.toBool() || locked)) {
        const auto badge = [hovered](bool on, const char* whenOn, const char* whenOff) {
            return on || hovered ? controls::icon(QLatin1String(on ? whenOn : whenOff),
                                                  on ? &controls::Theme::text : &controls::Theme::mutedText)
                                 : QIcon();
        };
        badges = {badge(hidden.toBool(), "eye-off", "eye"), badge(locked, "lock", "unlock")};
    }
    if (const QVariant worst = index.data(OutlineModel::WorstProblem); worst.isValid()) {
        const bool error = worst.toInt() == static_cast<int>(Severity::Error);
        badges.push_back(controls::icon(QLatin1String(error ? "error" : "warning"),
                                        error ? &controls::Theme::error : &controls::Theme::warning));
    }

    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const int availableWidth =
        row.rect.width() - static_cast<int>(badges.size()) * badgeWidth - (row.icon.isNull() ? 14 : 36);
    row.text = row.fontMetrics.elidedText(row.text, Qt::ElideRight, availableWidth);
    row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
    for (int place = 0; const QIcon& badge : badges) {
        badge.paint(painter,
                    QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {15, 15}, badgeRect(row.rect, place++)));
    }
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 8};
}

void OutlineDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    const bool empty = isListHeading(index) && !index.model()->hasChildren(index);
    if (isListHeading(index)) {
        option->font.setWeight(QFont::DemiBold);
        option->fontMetrics = QFontMetrics(option->font);
    }
    if (empty || index.data(OutlineModel::Hidden).toBool()) {
        option->palette.setColor(QPalette::Text, controls::theme().mutedText);
    }
}

bool OutlineDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) {
    const bool press = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if ((!press && event->type() != QEvent::MouseButtonRelease) ||
        static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
        return false;
    }
    const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
    if (isListHeading(index) && badgeRect(option.rect, 0).contains(at)) {
        if (!press) {
            emit addClicked(index, badgeRect(option.rect, 0).bottomLeft());
        }
        return true;
    }
    for (const int flag : {OutlineModel::Hidden, OutlineModel::Locked}) {
        if (index.data(flag).isValid() && badgeRect(option.rect, flag - OutlineModel::Hidden).contains(at)) {
            return !press || model->setData(index, !index.data(flag).toBool(), flag);
        }
    }
    return false;
}

} // namespace tiltyard::workspace
