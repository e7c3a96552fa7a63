#include "widgets/attacks/CellDelegate.h"

#include "core/io/QtText.h"
#include "widgets/attacks/GridModel.h"
#include "widgets/controls/Icons.h"

#include <QPainter>

namespace tiltyard::attacks {
namespace {

/// The name within `width`, broken at a space if it may take two lines.
QString fitName(const QString& name, const QFontMetricsF& metrics, double width, bool twoLines) {
    const auto elided = [&](const QString& part) {
        return metrics.elidedText(part.simplified(), Qt::ElideRight, width);
    };
    const qsizetype space = name.lastIndexOf(u' ');
    if (!twoLines || space < 0 || metrics.horizontalAdvance(name) <= width) {
        return elided(name);
    }
    return elided(name.left(space)) + u'\n' + elided(name.mid(space + 1));
}

} // namespace

CellDelegate::CellDelegate(const AttacksViewModel& viewModel, const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), model_(model), thumbnails_(viewModel) {}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const controls::Theme& colours = controls::theme();
    const ResolvedCell& resolved = model_.resolvedAt(index);
    const bool empty = resolved.name.empty();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool targeted = dropTargets_.contains(index);
    const QRectF card = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(option.rect, colours.panel);

    const QColor background = resolved.isExplicit && !empty ? colours.raised : colours.panel;
    const bool outlined = targeted || option.state.testFlag(QStyle::State_HasFocus);
    painter->setBrush(selected || targeted ? colours.selection : background);
    painter->setPen(QPen(selected || outlined ? colours.accent : colours.border, outlined ? 2 : 1,
                         empty ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(card, 5, 5);

    QRectF textRect = card.adjusted(7, 1, -4, -1);
    if (!empty) {
        const double side = std::min(card.height() - 6, card.width() * 0.3);
        const QRectF thumbnailRect(card.left() + 4, card.center().y() - side / 2, side, side);
        if (const MoveThumbnail* thumbnail = thumbnails_.find(resolved.name)) {
            const QColor tint = colours.seriesColour(1);
            paintThumbnail(*painter, thumbnailRect, *thumbnail,
                           resolved.isExplicit ? tint : controls::blended(tint, colours.panel, 0.3), colours.faintText);
        } else {
            controls::icon("warning", &controls::Theme::warning)
                .paint(painter, QRectF(thumbnailRect.center() - QPointF(8, 8), QSizeF(16, 16)).toRect());
        }
        textRect.setLeft(thumbnailRect.right() + 4);
    }

    QFont small = option.font;
    small.setPixelSize(QFontInfo(small).pixelSize() - 2);
    const QString source =
        resolved.rule ? (resolved.isExplicit ? tr("rule %1") : tr("from rule %1")).arg(*resolved.rule + 1) : QString();
    const double line = option.fontMetrics.height();
    const bool fitsTwoLines =
        textRect.width() > 7 * option.fontMetrics.horizontalAdvance(u'm') && textRect.height() >= 2 * line - 3;
    const Qt::Alignment alignment = empty ? Qt::AlignHCenter : Qt::AlignLeft;
    painter->setFont(small);
    painter->setPen(colours.mutedText);
    if (resolved.rule && fitsTwoLines) {
        painter->drawText(textRect.translated(0, line / 2), static_cast<int>(alignment | Qt::AlignVCenter), source);
        textRect.translate(0, 1 - line / 2);
    } else if (resolved.rule) {
        small.setPixelSize(small.pixelSize() - 2);
        painter->setFont(small);
        painter->drawText(card.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignBottom,
                          QString::number(*resolved.rule + 1));
    }

    QFont font = option.font;
    font.setPixelSize(QFontInfo(font).pixelSize() - (fitsTwoLines ? 0 : 1));
    font.setWeight(resolved.isExplicit && !empty ? QFont::DemiBold : QFont::Normal);
    font.setItalic(!resolved.isExplicit && !empty);
    painter->setFont(font);
    painter->setPen(empty ? colours.mutedText : colours.text);
    const QString name = empty ? tr("empty") : io::toQt(resolved.name);
    painter->drawText(
        textRect, static_cast<int>(alignment | Qt::AlignVCenter),
        fitName(name, QFontMetricsF(font), textRect.width(), !fitsTwoLines && textRect.height() >= 2 * line - 4));
    painter->restore();
}

} // namespace tiltyard::attacks
