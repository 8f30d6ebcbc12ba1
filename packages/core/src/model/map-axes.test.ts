import { expect, test } from "vitest";
import { eastThenNorth } from "./map-axes.js";

function ordered(names: string[], inputTransforms = []) {
  const definition = { columns: names.map((name) => ({ name })), inputTransforms };
  return eastThenNorth(definition, [0, 1]).map((j) => names[j]);
}

test.each([
  "x,y",
  "lon_dd,lat_dd",
  "easting_m,northing_m",
  "decimalLongitude,decimalLatitude",
  "DECIMALLONGITUDE,DECIMALLATITUDE",
  "Long (°W),Lat (°N)",
  "pickup_lng,pickup_lat",
  "XLONG,XLAT",
  "POINT_X,POINT_Y",
  "xcoord,ycoord",
  "UTME,UTMN",
  "E,N",
  "Rechtswert,Hochwert",
  "longitud,latitud",
  "y_east,x_north",
  "lgt,latitude",
])("%s are east and north, whichever is written first", (pair) => {
  const names = pair.split(",");
  expect([ordered(names), ordered(names.toReversed())]).toEqual([names, names]);
});

test.each(["latency,load", "n,k", "t,x", "y,z", "lat,depth_m", "x2,x1", "year,long_term"])(
  "%s keep their order",
  (pair) => expect(ordered(pair.split(",")).join()).toBe(pair),
);

test("a model on the sphere knows its latitude, whatever the names", () => {
  const encode = { kind: "encode", features: [{ kind: "sphere", column: 1, latitude: 0 }] };
  expect(ordered(["dec", "ra"], [encode])).toEqual(["ra", "dec"]);
});
