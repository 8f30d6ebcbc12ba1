import { evaluate } from "@rbf/core";

export const rmse = (model, data) => evaluate(model, data).rmse;
