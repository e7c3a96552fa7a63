#include "widgets/workspace/OutlineDelegate.h"

#include "core/analysis/Problem.h"
#include "widgets/controls/Icons.h"
#include "widgets/workspace/OutlineModel.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tiltyard {
namespace {

constexpr int markWidth = 21;

bool isListHeading(const QModelIndex& index) {
    return !index.flags().testFlag(Qt::ItemIsSelectable);
}

} // namespace

QRect OutlineDelegate::markRect(const QRect& row, int fromRight) {
    return {row.right() - 2 - (fromRight + 1) * markWidth, row.top(), markWidth, row.height()};
}

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool pointedAt = option.state.testFlag(QStyle::State_MouseOver);
    const QVariant hidden = index.data(OutlineModel::Hidden);
    const bool locked = index.data(OutlineModel::Locked).toBool();
    std::vector<QIcon> marks;
    if (isListHeading(index)) {
        marks.push_back(icon(QStringLiteral("add"), pointedAt ? &Theme::text : &Theme::mutedText));
    } else if (hidden.isValid() && (pointedAt || hidden.toBool() || locked)) {
        const auto mark = [pointedAt](bool on, const char* whenOn, const char* whenOff) {
            return on || pointedAt ? icon(QLatin1String(on ? whenOn : whenOff), on ? &Theme::text : &Theme::mutedText)
                                   : QIcon();
        };
        marks = {mark(hidden.toBool(), "eye-off", "eye"), mark(locked, "lock", "unlock")};
    }
    if (const QVariant worst = index.data(OutlineModel::WorstProblem); worst.isValid()) {
        const bool error = worst.toInt() == static_cast<int>(Severity::Error);
        marks.push_back(icon(QLatin1String(error ? "error" : "warning"), error ? &Theme::error : &Theme::warning));
    }

    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const int room = row.rect.width() - static_cast<int>(marks.size()) * markWidth - (row.icon.isNull() ? 14 : 36);
    row.text = row.fontMetrics.elidedText(row.text, Qt::ElideRight, room);
    row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
    for (int place = 0; const QIcon& mark : marks) {
        mark.paint(painter,
                   QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {15, 15}, markRect(row.rect, place++)));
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
        option->palette.setColor(QPalette::Text, theme().mutedText);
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
    if (isListHeading(index) && markRect(option.rect, 0).contains(at)) {
        if (!press) {
            emit addClicked(index, markRect(option.rect, 0).bottomLeft());
        }
        return true;
    }
    for (const int flag : {OutlineModel::Hidden, OutlineModel::Locked}) {
        if (index.data(flag).isValid() && markRect(option.rect, flag - OutlineModel::Hidden).contains(at)) {
            return !press || model->setData(index, !index.data(flag).toBool(), flag);
        }
    }
    return false;
}

} // namespace tiltyard
