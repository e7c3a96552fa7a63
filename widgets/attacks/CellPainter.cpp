#include "widgets/attacks/CellPainter.h"

#include "core/io/QtText.h"
#include "widgets/attacks/GridModel.h"
#include "widgets/controls/Icons.h"

#include <QPainter>

namespace tiltyard {
namespace {

/// The name within `width`, broken at a space if it may take two lines.
QString fitted(const QString& name, const QFontMetricsF& metrics, double width, bool twoLines) {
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

CellPainter::CellPainter(const Practice& practice, const GridModel& model, QObject* parent)
    : QStyledItemDelegate(parent), model_(model), sketches_(practice) {}

void CellPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& colours = theme();
    const Filling& filling = model_.fillingAt(index);
    const bool empty = filling.name.empty();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool targeted = targets_.contains(index);
    const QRectF card = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(option.rect, colours.panel);

    const QColor resting = filling.own && !empty ? colours.raised : colours.panel;
    const bool outlined = targeted || option.state.testFlag(QStyle::State_HasFocus);
    painter->setBrush(selected || targeted ? colours.selection : resting);
    painter->setPen(QPen(selected || outlined ? colours.accent : colours.border, outlined ? 2 : 1,
                         empty ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(card, 5, 5);

    QRectF words = card.adjusted(7, 1, -4, -1);
    if (!empty) {
        const double side = std::min(card.height() - 6, card.width() * 0.3);
        const QRectF picture(card.left() + 4, card.center().y() - side / 2, side, side);
        if (const MoveSketch* sketch = sketches_.of(filling.name)) {
            const QColor ink = colours.seriesColour(1);
            paintSketch(*painter, picture, *sketch, filling.own ? ink : blended(ink, colours.panel, 0.3),
                        colours.faintText);
        } else {
            icon("warning", &Theme::warning)
                .paint(painter, QRectF(picture.center() - QPointF(8, 8), QSizeF(16, 16)).toRect());
        }
        words.setLeft(picture.right() + 4);
    }

    QFont small = option.font;
    small.setPixelSize(QFontInfo(small).pixelSize() - 2);
    const QString source =
        filling.rule ? (filling.own ? tr("rule %1") : tr("from rule %1")).arg(*filling.rule + 1) : QString();
    const double line = option.fontMetrics.height();
    const bool roomy = words.width() > 7 * option.fontMetrics.horizontalAdvance(u'm') && words.height() >= 2 * line - 3;
    const Qt::Alignment across = empty ? Qt::AlignHCenter : Qt::AlignLeft;
    painter->setFont(small);
    painter->setPen(colours.mutedText);
    if (filling.rule && roomy) {
        painter->drawText(words.translated(0, line / 2), static_cast<int>(across | Qt::AlignVCenter), source);
        words.translate(0, 1 - line / 2);
    } else if (filling.rule) {
        small.setPixelSize(small.pixelSize() - 2);
        painter->setFont(small);
        painter->drawText(card.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignBottom,
                          QString::number(*filling.rule + 1));
    }

    QFont font = option.font;
    font.setPixelSize(QFontInfo(font).pixelSize() - (roomy ? 0 : 1));
    font.setWeight(filling.own && !empty ? QFont::DemiBold : QFont::Normal);
    font.setItalic(!filling.own && !empty);
    painter->setFont(font);
    painter->setPen(empty ? colours.mutedText : colours.text);
    const QString name = empty ? tr("empty") : toQt(filling.name);
    painter->drawText(words, static_cast<int>(across | Qt::AlignVCenter),
                      fitted(name, QFontMetricsF(font), words.width(), !roomy && words.height() >= 2 * line - 4));
    painter->restore();
}

} // namespace tiltyard
