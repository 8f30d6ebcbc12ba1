import { expose, transferHandlers } from "comlink";
import { faultOf } from "../protocol.js";
import { service } from "./service.js";

// Comlink keeps only an error's message, and the page needs to know the option at fault.
transferHandlers.get("throw")!.serialize = (thrown) => [
  { isError: true, value: faultOf((thrown as { value: unknown }).value) },
  [],
];

expose(service);
