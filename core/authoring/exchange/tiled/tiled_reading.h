// What the readers of Tiled's two formats share: the attributes, which have the same names in both, and the files that
// a map names. Whatever is wrong throws an Error placed at a line or a path.
#pragma once

#include "core/authoring/exchange/common/xml_tree.h"
#include "core/authoring/exchange/tiled/tiled_map.h"
#include "core/files/json.h"

namespace gloam {

/// The attributes of an XML element, or the members of a JSON object. A value stays as it is if its key is missing.
class TiledAttributes {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    virtual ~TiledAttributes() = default;

    virtual void take(std::string_view key, std::string& text) const = 0;
    virtual void take(std::string_view key, double& number) const = 0;
    virtual void take(std::string_view key, bool& truth) const = 0;
    virtual Error error(const std::string& cause) const = 0;

    std::string textOf(std::string_view key) const;
    /// Trimmed, and in lower case.
    std::string keywordOf(std::string_view key) const;
    int wholeOf(std::string_view key) const;
    QColor colorOf(std::string_view key) const;
    void takePair(std::string_view xKey, std::string_view yKey, Vec2& pair) const;
    /// Tiled 1.9 calls it "class", and the versions before and after it "type".
    void takeClass(std::string& className) const;

    // Each of these has only what its attributes say.
    TiledMap map() const;
    TiledLayer layer(TiledLayer::Kind kind) const;
    TiledTileset tileset() const;
    TiledTile tile() const;
    TiledText text() const;
    TiledCellReader::Frame frame() const;
    /// Of a tileset's grid: the size of its cell, if it is isometric.
    std::optional<Vec2> diamond() const;
    /// Changes what the object has from its template.
    void takeObject(TiledObject& object, const TiledTilesets& tilesets) const;
};

/// Of an absolute path, on any system, only the file's name. A level holds no place on its author's machine.
std::string withoutAbsoluteFolder(const std::string& path);

/// The folders may be written as on Windows.
std::string withoutFolder(const std::string& path);

std::optional<TiledShape> tiledShapeNamed(std::string_view name);
std::optional<TiledLayer::Kind> tiledLayerKindNamed(std::string_view name);

/// Reads each file once. A `name` is as the file in `folder` gives it.
class TiledFiles {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    explicit TiledFiles(Warnings& warnings) : m_warnings(warnings) {}

    MapBudget& budget() { return m_budget; }

    /// A missing one is an Error, as the object's shape may be in it.
    TiledObject objectTemplate(const QString& folder, const std::string& name);
    /// A missing or damaged one is a warning, and an empty set.
    std::shared_ptr<const TiledTileset> tileset(const QString& folder, const std::string& name);
    /// Likewise. `name` may be a data URL.
    TiledImage image(const QString& folder, const std::string& name, Vec2 statedSize, const QColor& transparent);
    /// Warns that the picture of that name is missing or damaged.
    void leaveOutPicture(const std::string& name, const std::string& cause);

    /// Whether each picture and tileset could be read, by its name with no folder.
    const Dictionary<bool>& sources() const { return m_sources; }

private:
    std::string bytesOf(const std::string& path);

    Warnings& m_warnings;
    MapBudget m_budget;
    std::int64_t m_bytesRead = 0;
    Dictionary<bool> m_sources;
    // By canonical path.
    std::map<std::string, TiledObject> m_templates;
    std::map<std::string, std::shared_ptr<const TiledTileset>> m_tilesets;
    std::map<std::string, Picture> m_pictures;
};

/// The file that is being read.
struct TiledSource {
    TiledFiles& files;
    QString folder;

    /// A plain object if the name is empty.
    TiledObject templateNamed(const std::string& name) const
    {
        return name.empty() ? TiledObject() : files.objectTemplate(folder, name);
    }
};

// Only a map's objects follow their templates, so no file can lead back to itself.
TiledMap tiledMapFrom(const XmlElement& root, const TiledSource& source);
TiledMap tiledMapFrom(Json root, const TiledSource& source);
TiledObject tiledTemplateFrom(const XmlElement& root, const TiledSource& source);
TiledObject tiledTemplateFrom(Json root, const TiledSource& source);
TiledTileset tiledTilesetFrom(const XmlElement& root, const TiledSource& source);
TiledTileset tiledTilesetFrom(Json root, const TiledSource& source);

/// A tile object takes its tile's properties, and its class and size if it has none.
void addToLayer(TiledObject object, TiledLayer& layer, const TiledMap& map, MapBudget& budget);

/// Runs `read`, and places its errors at the layer.
void readCellsOf(TiledLayer& layer, MapBudget& budget, const std::function<void(TiledCellReader&)>& read);

} // namespace gloam
