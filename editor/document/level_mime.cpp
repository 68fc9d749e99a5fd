#include "editor/document/level_mime.h"

#include "core/files/level_file.h"

#include <QMimeData>

namespace gloam {

QMimeData* toMimeData(const Level& fragment)
{
    const QByteArray json = levelToJson(fragment);
    auto* data = new QMimeData;
    data->setData(levelMimeType, json);
    data->setText(QString::fromUtf8(json));
    return data;
}

Level fromMimeData(const QMimeData& data)
{
    Warnings unknownKeys; // these are kept as properties, so nothing is lost
    return levelFromJson(data.hasFormat(levelMimeType) ? data.data(levelMimeType) : data.text().toUtf8(), unknownKeys);
}

} // namespace gloam
