"""The VGG Image Annotator: version 2's projects, JSON and csv exports, and version 3's projects."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pandas as pd

from classroom_yolo.files import write_json
from classroom_yolo.formats import spreadsheet
from classroom_yolo.formats.marks import ANSWERS, Mark, Marks, answer, chosen, corners, declared
from classroom_yolo.formats.table import BOX, classes
from classroom_yolo.video.picture import is_photo

CSV_COLUMNS = ["filename", "region_shape_attributes", "region_attributes"]
# Version 3's codes.
_RECTANGLE, _RADIO, _IMAGE, _VIDEO, _FILE_ON_DISK = 2, 3, 2, 4, 3
_ON_A_REGION = ("FILE1_Z0_XY1", "FILE1_Z1_XY1")  # of a photo; of a video's frame


def _add_region(found: Marks, place: int, source: str, shape: dict[str, Any], attributes: dict[str, Any]) -> None:
    if shape.get("name") != "rect":
        found.other_shapes += bool(shape)
        return
    values: dict[str, float] = {}
    for name, value in attributes.items():
        ticked = [option for option, on in value.items() if on] if isinstance(value, dict) else [str(value)]
        for option in ticked:
            if isinstance(value, dict) or not re.fullmatch(r"[-\d.]+", option):  # a number is a track or an id
                values |= chosen(name, option.strip())
    found.marks.append(Mark(place, source, corners(shape["x"], shape["y"], shape["width"], shape["height"]), values))


def parse_2(content: dict[str, Any]) -> Marks:
    attributes = content.get("_via_attributes", {}).get("region", {})
    options = {name: attribute.get("options", {}) for name, attribute in attributes.items()}
    found = Marks(classes=[c for name, shown in options.items() for c in declared(name, _option_names(shown))])
    place = 0
    for image in content.get("_via_img_metadata", content).values():
        regions = image["regions"]
        for region in regions.values() if isinstance(regions, dict) else regions:
            place += 1
            named = {
                name: _with_option_names(value, options[name]) if options.get(name) else value
                for name, value in region["region_attributes"].items()
                if attributes.get(name, {}).get("type") != "text" or len(attributes) == 1
            }
            _add_region(found, place, image["filename"], region["shape_attributes"], named)
    return found


def _option_names(options: dict[str, str]) -> list[str]:
    """An option has an id and a description, and whichever is not a bare number names it."""
    return [description if key.isdigit() and description else key for key, description in options.items()]


def _with_option_names(value: Any, options: dict[str, str]) -> dict[str, bool]:
    names = dict(zip(options, _option_names(options), strict=True))
    ticks = value if isinstance(value, dict) else {str(value): True}
    return {names.get(key, key): on for key, on in ticks.items()}


def read_csv(path: Path) -> Marks:
    found = Marks(noun="row")
    for place, source, shape, attributes in spreadsheet.read(path, CSV_COLUMNS, CSV_COLUMNS)[CSV_COLUMNS].itertuples():
        _add_region(found, place, source, json.loads(shape or "{}"), json.loads(attributes or "{}"))
    return found


def parse_3(content: dict[str, Any]) -> Marks:
    attributes = {key: item for key, item in content["attribute"].items() if item["anchor_id"] in _ON_A_REGION}
    found = Marks(classes=[c for a in attributes.values() for c in declared(a["aname"], list(a["options"].values()))])
    for place, item in enumerate(content["metadata"].values(), 1):
        if item["xy"][:1] != [_RECTANGLE] or len(item["z"]) > 1:
            found.other_shapes += 1
            continue
        values: dict[str, float] = {}
        for key in attributes.keys() & item["av"].keys():
            name, options, value = attributes[key]["aname"], attributes[key]["options"], str(item["av"][key])
            for option in filter(None, value.split(",")) if options else ():
                values |= chosen(name, options[option])
        file = content["file"][str(content["view"][item["vid"]]["fid_list"][0])]
        source = unquote(file["src"]) if int(file.get("loc", 0)) == _FILE_ON_DISK and file["src"] else file["fname"]
        source = re.sub(r"^file://(/(?=\w:))?", "", source)
        found.marks.append(Mark(place, source, corners(*item["xy"][1:]), values, float(sum(item["z"]))))
    return found


def write_3(path: Path, table: pd.DataFrame) -> None:
    """A project with each box of a native table, and a yes, no or unknown for each class."""
    sources = {source: str(number) for number, source in enumerate(table.source.unique(), 1)}
    options, attributes = {str(n): word for n, word in enumerate(ANSWERS)}, {}
    keys: dict[tuple[bool, str], str] = {}
    for photo in sorted({is_photo(Path(source)) for source in sources}):
        for name in classes(table):
            keys[photo, name] = key = str(len(keys) + 1)
            attributes[key] = {"aname": name, "anchor_id": _ON_A_REGION[not photo], "type": _RADIO, "desc": ""}
            attributes[key] |= {"options": options, "default_option_id": "0"}
    metadata = {}
    for number, row in enumerate(table.to_dict("records")):
        photo, (x1, y1, x2, y2) = is_photo(Path(row["source"])), (row[name] for name in BOX)
        metadata[f"{sources[row['source']]}_{number:08d}"] = {
            "vid": sources[row["source"]],
            "flg": 0,
            "z": [] if photo else [row["time_s"]],
            "xy": [_RECTANGLE, x1, y1, round(x2 - x1, 3), round(y2 - y1, 3)],
            "av": {keys[photo, name]: str(list(ANSWERS).index(answer(row[name]))) for name in classes(table)},
        }
    files = {
        key: {"fid": key, "fname": Path(source).name, "type": _IMAGE if is_photo(Path(source)) else _VIDEO}
        | {"loc": _FILE_ON_DISK, "src": Path(source).as_uri()}
        for source, key in sources.items()
    }
    unshared = {"pid": "__VIA_PROJECT_ID__", "rev": "__VIA_PROJECT_REV_ID__"}
    unshared["rev_timestamp"] = "__VIA_PROJECT_REV_TIMESTAMP__"
    editors = dict.fromkeys(("file_metadata_editor_visible", "spatial_metadata_editor_visible"), True)
    project = {
        "project": unshared | {"pname": path.stem, "creator": "classroom-yolo", "created": 0, "vid_list": list(files)},
        "config": {
            "file": {"loc_prefix": dict.fromkeys("1234", "")},
            "ui": editors | {"file_content_align": "center", "spatial_region_label_attribute_id": ""},
        },
        "attribute": attributes,
        "file": files,
        "metadata": metadata,
        "view": {key: {"fid_list": [key]} for key in files},
    }
    write_json(path, project)
